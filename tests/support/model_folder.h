#pragma once

#include "furiko/formats/cubism/physics3.h"
#include "furiko/storage/open.h"
#include "support/samples.h"
#include "support/test_files.h"

namespace furiko::test {

/// Writes a synthetic runtime model into a temporary folder. One physics group leads from the model's first
/// parameter to its second, and the first parameter has a display name.
struct ModelFolder {
    ModelFolder()
    {
        folder.write("rig.moc3", contentOf(dataFile("models/Corners4/Corners4.moc3")));
        folder.write("white.png", contentOf(dataFile("models/Corners4/white.png")));
        folder.write("rig.cdi3.json", R"({"Version": 3, "ParameterGroups": [{"Id": "G", "Name": "顔"}],
            "Parameters": [{"Id": ")" + first.id
                                          + R"(", "GroupId": "G", "Name": "角度 <X>"}]})");
        writePhysics({simpleGroup("Hair", first.id, {second.id})});
    }

    void writePhysics(std::vector<Group> groups) const
    {
        folder.write("rig.physics3.json", writePhysics3({.fps = 60, .groups = std::move(groups)}));
    }

    const Shared<ParameterTable> parameters = openFile(dataFile("models/Corners4")).document.parameters;
    const Parameter first = (*parameters)[0];
    const Parameter second = (*parameters)[1];
    const TempDir folder;
    const std::filesystem::path physics = folder / "rig.physics3.json";
    const std::filesystem::path manifest =
        folder.write("rig.model3.json", R"({"Version": 3, "FileReferences": {
        "Moc": "rig.moc3", "Textures": ["white.png"], "Physics": "rig.physics3.json", "DisplayInfo": "rig.cdi3.json"}})");
};

} // namespace furiko::test
