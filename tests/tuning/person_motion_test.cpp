#include "furiko/tuning/person_motion.h"
#include "support/catch.h"

using namespace furiko;

TEST_CASE("a person's head keeps to a real one's angles, and uses them")
{
    for (std::size_t axis = 0; axis < headAngles.size(); ++axis) {
        std::vector<float> angles;
        for (const PersonMotion motion : personMotions) {
            for (int frame = 0; frame < static_cast<int>(30 * secondsOf(motion)); ++frame)
                angles.push_back(
                    std::abs(personFace(motion, static_cast<float>(frame) / 30, 5)[headAngles[axis]]));
        }
        std::ranges::sort(angles);
        CHECK(angles[angles.size() * 95 / 100] <= usualHeadAngles[axis]);
        CHECK(angles.back() > 0.8f * usualHeadAngles[axis]);
    }
}

TEST_CASE("a person's motion differs by its seed, and ends in a tracker's jitter")
{
    CHECK(personFace(PersonMotion::Talking, 2, 1) != personFace(PersonMotion::Talking, 2, 2));
    const float angle = personFace(PersonMotion::HeadShake, 3)[FaceInput::FaceAngleX];
    CHECK(angle != 0);
    CHECK(std::abs(angle) <= 0.3f);
}
