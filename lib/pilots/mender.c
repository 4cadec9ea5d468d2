#include "mender.h"

#include "fitter.h"
#include "nearby.h"
#include "strategies.h"
#include "voyage.h"

// A dead gate, by the system that it stands in and the one that it leads to.
typedef struct Patient {
    orr_id system, to;
} Patient;

static bool is_dead_in(const orr_chart_lane *lane, orr_id system) {
    return (system == lane->a ? lane->gate_a : lane->gate_b) != ORR_GATE_STATE_OPERATIONAL;
}

static bool lanes_lead_to(Cockpit *cockpit, orr_id system) {
    return system == cockpit->ship.system || first_toward(cockpit, system);
}

// NULL if it is undiscovered.
static const orr_object *gate_to(const Cockpit *cockpit, orr_id system) {
    EACH_OBJECT (object, cockpit)
        if (object->to == system) return object;
    return NULL;
}

// All zeros if it is undiscovered.
static orr_gate examine(Cockpit *cockpit, Patient patient) {
    orr_gate gates[MOST_GATES];
    const size_t count = READ_ROWS(cockpit, gates, ORR_VIEW_GATES, .target = patient.system);
    for (size_t i = 0; i < count; i++)
        if (gates[i].to == patient.to) return gates[i];
    return (orr_gate){0};
}

static bool holds(Cockpit *cockpit, uint32_t good) {
    orr_cargo cargo[MOST_GOODS];
    const size_t count = READ_ROWS(cockpit, cargo, ORR_VIEW_CARGO);
    for (size_t i = 0; i < count; i++)
        if (cargo[i].good == good) return true;
    return false;
}

// The chart is only hearsay, so it tries the lane from its other end before it spends a fold.
static bool fold_past(Cockpit *cockpit, Patient patient) {
    orr_fold_drive drive;
    if (!READ_ROW(cockpit, &drive, ORR_VIEW_FOLD_DRIVE)) return false;
    if (!drive.built) return drive.build && get_built(cockpit, drive.build);
    if (cockpit->ship.system != patient.to && head_for_system(cockpit, patient.to)) return true;
    if (!drive.ready) return true;
    const orr_command fold = *ORDER(ORR_FOLD, .target = patient.system);
    if (!cockpit_may(cockpit, &fold)) return false;
    if (cockpit->ship.system != patient.to) return cockpit_give(cockpit, &fold);
    const orr_object *gate = gate_to(cockpit, patient.system);
    if (gate && just_arrived_at(cockpit, gate->id))
        return cockpit_give(cockpit, ORDER(ORR_JUMP, .target = gate->id)) ||
               cockpit_give(cockpit, &fold);
    return (gate && set_off(cockpit, ORR_APPROACH, gate)) || survey(cockpit);
}

static bool work_on(Cockpit *cockpit, const orr_gate *gate, const orr_object *object) {
    if (gate->state == ORR_GATE_STATE_DORMANT) return set_off(cockpit, ORR_WAKE_GATE, object);
    if (gate->ore_missing) return set_off(cockpit, ORR_DELIVER_ORE, object);
    return refit_and_test(cockpit, gate->id) || set_off(cockpit, ORR_APPROACH, object);
}

static bool mend(Cockpit *cockpit, Patient patient) {
    const orr_gate gate = examine(cockpit, patient);
    if (gate.ore_missing && !holds(cockpit, gate.ore))
        return gate.ore && fetch_good(cockpit, gate.ore, gate.ore_missing);
    if (patient.system != cockpit->ship.system)
        return lanes_lead_to(cockpit, patient.system) ? head_for_system(cockpit, patient.system)
                                                      : fold_past(cockpit, patient);
    const orr_object *object = gate_to(cockpit, patient.to);
    return (object && work_on(cockpit, &gate, object)) || survey(cockpit);
}

// Where both ends are dead, it starts with the one that it is at, or can reach.
static bool mend_lane(Cockpit *cockpit, const orr_chart_lane *lane) {
    const bool b_first = lane->gate_b && (!lane->gate_a || cockpit->ship.system == lane->b ||
                                          !lanes_lead_to(cockpit, lane->a));
    return mend(cockpit, b_first ? (Patient){lane->b, lane->a} : (Patient){lane->a, lane->b});
}

static bool mend_nearest(Cockpit *cockpit) {
    Nearby nearby;
    nearby_start(&nearby, cockpit);
    for (const Stop *stop; (stop = nearby_next(&nearby, cockpit));) {
        orr_chart_lane lanes[MOST_GATES];
        const size_t count = READ_ROWS(cockpit, lanes, ORR_VIEW_CHART, .target = stop->system);
        for (const orr_chart_lane *lane = lanes; lane < lanes + count; lane++)
            if (is_dead_in(lane, stop->system) &&
                mend(cockpit, (Patient){stop->system, far_end(lane, stop->system)}))
                return true;
    }
    return explore(cockpit);
}

bool mend_gates(Cockpit *cockpit, const orr_objective *objective) {
    if (!objective->lane) return mend_nearest(cockpit);
    orr_chart_lane lanes[MOST_GATES];
    const size_t count = READ_ROWS(cockpit, lanes, ORR_VIEW_CHART, .target = objective->system);
    for (const orr_chart_lane *lane = lanes; lane < lanes + count; lane++)
        if (lane->id == objective->lane) return mend_lane(cockpit, lane);
    return false;
}

bool throw_switch(Cockpit *cockpit) {
    orr_master_switch master = {0};
    READ_ROW(cockpit, &master, ORR_VIEW_MASTER_SWITCH);
    if (master.state == ORR_SWITCH_STATE_UNARMED) return mend_nearest(cockpit);
    return master.state == ORR_SWITCH_STATE_ARMED &&
           (cockpit_try(cockpit, ORDER(ORR_THROW_SWITCH)) ||
            head_for_port(cockpit, master.site, master.system));
}
