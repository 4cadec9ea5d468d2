#include "world/dispatch/registry.h"

#include "world/spec/topics.h"

const ViewSpec *const view_topics[] = {
    core_views,     //
    company_views,  //
    map_views,      //
    ship_views,     //
    duty_views,     //
    fold_views,     //
    orbit_views,    //
    system_views,   //
    trade_views,    //
    price_views,    //
    standing_views, //
    schedule_views, //
    market_views,   //
    cloud_views,    //
    branch_views,   //
    sighting_views, //
    blip_views,     //
    scan_views,     //
    light_views,    //
    trader_views,   //
    measure_views,  //
    chart_views,    //
    gate_views,     //
    workshop_views, //
    progress_views, //
    project_views,  //
    combat_views,   //
    parley_views,   //
    raid_views,     //
    floor_views,    //
    loot_views,     //
    NULL,
};

const CommandSpec *const command_topics[] = {
    core_commands,          //
    company_commands,       //
    flight_commands,        //
    fold_commands,          //
    ship_host_commands,     //
    trade_commands,         //
    shipyard_commands,      //
    duty_commands,          //
    standing_commands,      //
    lane_commands,          //
    gate_commands,          //
    workshop_commands,      //
    switch_commands,        //
    economy_commands,       //
    progress_commands,      //
    progress_host_commands, //
    combat_commands,        //
    combat_host_commands,   //
    parley_commands,        //
    raid_commands,          //
    raid_host_commands,     //
    NULL,
};

const ViewSpec *view_of_kind(uint32_t kind) {
    EACH_VIEW (spec)
        if (spec->method.kind == kind) return spec;
    return NULL;
}

const ViewSpec *view_named(const char *name) {
    EACH_VIEW (spec)
        if (strcmp(spec->method.name, name) == 0) return spec;
    return NULL;
}

const CommandSpec *command_of_kind(uint32_t kind) {
    EACH_COMMAND (spec)
        if (spec->method.kind == kind) return spec;
    return NULL;
}

const CommandSpec *command_named(const char *name) {
    EACH_COMMAND (spec)
        if (strcmp(spec->method.name, name) == 0) return spec;
    return NULL;
}

orr_status command_find(const char *name, const CommandSpec **spec, orr_error *error) {
    *spec = command_named(name);
    return *spec ? ORR_OK
                 : REFUSE(error, ORR_INVALID_ARGUMENT, "there is no command \"%.64s\"", name);
}
