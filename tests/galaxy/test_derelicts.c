// Where derelicts lie.
#include "support/survey.h"

#include <math.h>

static Tally wrecks;

static void check_places(const Survey *survey) {
    const bool on = survey->variant->preset[0] == 'f';
    EACH_PLACE(place, survey) {
        const orr_object *wreck = &place.derelict;
        const bool may = on && place.planets && place.system.id != survey->home;
        if (may) tally(&wrecks, 0.2, wreck->id != 0);
        if (!wreck->id) continue;
        bool tethered = false;
        for (const orr_object *other = place.objects; other < place.objects + place.count;
             other++) {
            const double apart = hypot(other->x - wreck->x, other->y - wreck->y);
            const double drift = other->kind == ORR_OBJECT_ASTEROIDS ? 2 * 96 : 0;
            require(apart + drift >= other->radius + wreck->radius + 240);
            tethered |= other->id == wreck->anchor && other->kind == ORR_OBJECT_PLANET &&
                        apart + wreck->radius < 4 * 5120;
        }
        require(may && tethered && hypot(wreck->x, wreck->y) > 2048 + wreck->radius);
    }
}

TEST(some_systems_hold_one_clear_of_other_solids_and_near_a_planet) {
    survey_seeds(70, check_places);
    assert_fair(wrecks);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(some_systems_hold_one_clear_of_other_solids_and_near_a_planet),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
