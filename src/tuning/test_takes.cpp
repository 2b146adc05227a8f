#include "furiko/tuning/test_takes.h"

#include "furiko/core/diagnostic.h"
#include "furiko/document/vts.h"
#include "furiko/tuning/response.h"

#include "furiko/model/take.h"

#include <set>

namespace furiko {

const char *testMotionName(TestMotion motion)
{
    constexpr std::array names{FURIKO_TEXT("Pull"), FURIKO_TEXT("Nod"), FURIKO_TEXT("Tilt"),
                               FURIKO_TEXT("Blink"), FURIKO_TEXT("Hop")};
    return names[static_cast<int>(motion)];
}

Take testTake(const Document &document, TestMotion motion)
{
    std::set<std::string> inputs;
    for (const Shared<GroupEntry> &entry : document.groups) {
        for (const Input &input : entry->group->inputs)
            inputs.insert(input.parameter);
    }
    for (const Shared<GroupEntry> &entry : document.groups) {
        for (const Output &output : entry->group->outputs) {
            if (entry->enabled && output.weight != 0)
                inputs.erase(output.parameter);
        }
    }

    const Shared<Mappings> mappings = vtsOf(document).mappings;
    MotionDriver driver(motion, *document.parameters, std::vector(inputs.begin(), inputs.end()),
                        playsAsVts(document) ? &*mappings : nullptr);
    TakeRecorder recorder(document.parameters);
    for (int frame = 0; frame < Response::frameCount; ++frame) {
        std::vector<float> pose = document.parameters->defaultPose();
        if (frame > 0)
            driver.advance(pose, 1.0f / Response::framesPerSecond);
        recorder.add(static_cast<float>(frame) / Response::framesPerSecond, pose);
    }
    return recorder.take(testMotionName(motion));
}

} // namespace furiko
