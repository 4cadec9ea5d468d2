#include "support/forecasts.h"

#include "world/views/cloud_reader.h"

enum { MOST_TRADERS = 256, MOST_ROWS = 256, MOST_ARRIVALS = 4096, EVEN_START = 200 };

typedef struct Sampled {
    orr_id trader;
    uint32_t trip, kinds;
    uint64_t due; // no sample comes sooner
} Sampled;

typedef struct Scorer {
    Reliability *scores;
    uint32_t kinds, patience;
    orr_world *world;
    uint64_t tick;
    Random random;
    Sampled sampled[MOST_TRADERS];
    uint32_t awaited_count;
    orr_expected_arrival awaited[MOST_ARRIVALS];
} Scorer;

static bool is_wanted(const Scorer *scorer, ForecastKind kind, double probability) {
    const Reliability *score = &scorer->scores[kind];
    return probability < 1 - 1e-9 &&
           score->tenths[tenth_of(probability)].count < 6 * fewest_samples(score) + EVEN_START;
}

// Claims a trip's one sample of a kind, if it is still to be had.
static bool claim(Scorer *scorer, ForecastKind kind, orr_id trader, uint32_t trip) {
    Sampled *sampled = &scorer->sampled[id_index(trader, ID_TRADER)];
    if (sampled->trader != trader || sampled->trip != trip)
        *sampled = (Sampled){trader, trip, 0,
                             scorer->tick + random_below(&scorer->random, scorer->patience * STEP)};
    if (kind != GATE_ARRIVALS && scorer->tick < sampled->due) return false;
    const bool unclaimed = !(sampled->kinds >> kind & 1);
    sampled->kinds |= 1U << kind;
    return unclaimed;
}

static void score_part(Scorer *scorer, ForecastKind kind, const orr_cloud_part *part) {
    if (!(scorer->kinds >> kind & 1) || !is_wanted(scorer, kind, part->mass) ||
        !claim(scorer, kind, part->trader, part->trip))
        return;
    const orr_contact contact =
        read_row(orr_contact, scorer->world, ORR_VIEW_CONTACTS, .target = part->trader);
    const orr_trader_place place = true_place(scorer->world, &contact);
    reliability_add(&scorer->scores[kind], part->mass, part_holds(part, &place));
}

static void sample_clouds(Scorer *scorer) {
    size_t count;
    orr_cloud_part *parts = read_rows(orr_cloud_part, &count, scorer->world, ORR_VIEW_CLOUDS);
    for (uint32_t first = 0, end = 0; first < count; first = end) {
        for (; end < count && parts[end].trader == parts[first].trader; end++)
            if (parts[end].state == ORR_TRADER_MOVED_ON)
                score_part(scorer, MOVED_ON_PARTS, &parts[end]);
        score_part(scorer, CLOUD_PARTS, &parts[first + random_below(&scorer->random, end - first)]);
    }
    free(parts);
}

static void sample_deliveries(Scorer *scorer) {
    orr_pending pending[MOST_TRADERS];
    orr_rows rows = ORR_ROWS(pending);
    assert_ok(ask(scorer->world, A_QUERY(ORR_VIEW_PENDING), &rows));
    for (const orr_pending *row = pending; row < pending + rows.count; row++) {
        if (!is_wanted(scorer, PENDING_DELIVERIES, row->probability) ||
            !claim(scorer, PENDING_DELIVERIES, row->trader, row->trip))
            continue;
        orr_trader truth;
        const bool comes = ask(scorer->world, A_QUERY(ORR_INSPECT_TRADERS, .target = row->trader),
                               &(orr_rows)ORR_ROW(&truth)) == ORR_OK &&
                           truth.trip == row->trip && truth.outcome == ORR_OUTCOME_SAFE;
        reliability_add(&scorer->scores[PENDING_DELIVERIES], row->probability, comes);
    }
}

static void sample_arrivals(Scorer *scorer) {
    orr_expected_arrival arrivals[MOST_ARRIVALS];
    orr_rows rows = ORR_ROWS(arrivals);
    assert_ok(ask(scorer->world, A_QUERY(ORR_VIEW_EXPECTED_ARRIVALS), &rows));
    for (const orr_expected_arrival *row = arrivals; row < arrivals + rows.count; row++)
        if (id_detail(row->object) >= FIRST_GATE_SLOT &&
            is_wanted(scorer, GATE_ARRIVALS, row->probability) &&
            claim(scorer, GATE_ARRIVALS, row->trader, row->trip))
            scorer->awaited[scorer->awaited_count++] = *row;
}

static void score_arrivals(Scorer *scorer) {
    const uint64_t tick = tick_now(scorer->world);
    for (uint32_t i = scorer->awaited_count; i-- > 0;) {
        const orr_expected_arrival *row = &scorer->awaited[i];
        if (row->tick != tick) continue;
        orr_trader_place place;
        const bool came = ask(scorer->world, A_QUERY(ORR_INSPECT_TRADER, .target = row->trader),
                              &(orr_rows)ORR_ROW(&place)) == ORR_OK &&
                          place.trip == row->trip && place.from == row->object &&
                          place.progress == 0;
        reliability_add(&scorer->scores[GATE_ARRIVALS], row->probability, came);
        scorer->awaited[i] = scorer->awaited[--scorer->awaited_count];
    }
}

static void drop_evidence(Evidence *evidence, ForecastKind kind) {
    static const Table unwatched;
    if (kind == BLIND_PARTS)
        evidence->posts = &unwatched;
    else if (!evidence->has_docked)
        evidence->docks_from = 0;
}

static const Part *moved_on_part(const Cloud *cloud) {
    for (const Part *part = cloud->parts; part < cloud->parts + cloud->part_count; part++)
        if (part->stage.state == ORR_TRADER_MOVED_ON) return part;
    return NULL;
}

// A view that carries the scorer to the visitor of each track.
typedef struct Spoiler {
    View view;
    Scorer *scorer;
} Spoiler;

static orr_status sample_spoilt_clouds(CloudReader *reader) {
    Scorer *scorer = ((const Spoiler *)reader->view)->scorer;
    const Cloud *cloud = &reader->cloud;
    reader_weigh(reader);
    for (ForecastKind kind = DEAF_PARTS; kind <= BLIND_PARTS; kind++) {
        if (!(scorer->kinds >> kind & 1)) continue;
        Evidence evidence = reader->evidence;
        drop_evidence(&evidence, kind);
        assert_true(cloud_work_out(&reader->cloud, &reader->courses, &evidence,
                                   &reader->outlook.now, NO_INDEX));
        const Part *part = kind == DEAF_PARTS
                               ? moved_on_part(cloud)
                               : &cloud->parts[random_below(&scorer->random, cloud->part_count)];
        if (!part) continue;
        score_part(scorer, kind,
                   &(orr_cloud_part){reader->trader, reader->track.trip.number, part->stage.state,
                                     part->stage.from, part->stage.to, part->start, part->end,
                                     part->mass});
    }
    return ORR_OK;
}

static void sample(Scorer *scorer) {
    const Spoiler spoiler = {{.world = scorer->world, .error = &last_error}, scorer};
    scorer->tick = tick_now(scorer->world);
    if (scorer->kinds & (1U << CLOUD_PARTS | 1U << MOVED_ON_PARTS)) sample_clouds(scorer);
    if (scorer->kinds >> PENDING_DELIVERIES & 1) sample_deliveries(scorer);
    if (scorer->kinds >> GATE_ARRIVALS & 1) sample_arrivals(scorer);
    if (scorer->kinds >> DEAF_PARTS) assert_ok(each_track(&spoiler.view, 0, sample_spoilt_clouds));
}

void score_forecasts(Reliability scores[FORECAST_KINDS], uint32_t kinds, orr_world *world,
                     uint32_t steps, uint32_t patience) {
    Scorer scorer = {.scores = scores,
                     .kinds = kinds,
                     .patience = patience,
                     .world = world,
                     .random = {orr_world_state_hash(world)}};
    assert_true(economy_of(world).traders <= MOST_TRADERS);
    for (uint32_t done = 0; done < steps || scorer.awaited_count; done++) {
        roam(world, &scorer.random);
        const uint32_t early = random_below(&scorer.random, STEP);
        step(world, early);
        if (done < steps && random_chance(&scorer.random, 0.25)) sample(&scorer);
        step(world, STEP - early);
        score_arrivals(&scorer);
    }
}
