#pragma once

#include "furiko/formats/cubism/moc3.h"
#include "furiko/formats/cubism/physics3.h"
#include "furiko/formats/image/png.h"
#include "support/rigs.h"
#include "support/samples.h"
#include "support/script.h"

#include <nlohmann/json.hpp>

namespace furiko::test {

/// Writes the doll into "doll/" as a client would send it: with sounds, user data, members that Furiko does
/// not know, and loose files. The delivery check finds nothing wrong with it.
struct ClientFolder : Script {
    ClientFolder()
    {
        const Document doll = dollDocument();
        write("doll/doll.moc3", writeMoc3(*doll.loadedModel()->rig, 3));
        Json textures = Json::array();
        for (const Shared<Texture> &texture : doll.loadedModel()->textures) {
            textures.push_back("doll.16/texture_0" + std::to_string(textures.size()) + ".png");
            write("doll/" + textures.back().get<std::string>(), writePng(texture->levels().front()));
        }
        Json physics = Json::parse(
            writePhysics3({.fps = 60, .groups = {*doll.groups[0]->group, *doll.groups[1]->group}}));
        physics["PhysicsSettings"][1]["Memo"] = "approved";
        physics["PhysicsSettings"][1]["Output"][0]["Locked"] = true;
        store("hair.physics3.json", physics);
        store("doll.model3.json",
              Json::parse(R"({"Version": 3, "FileReferences": {"Moc": "doll.moc3", "Textures": )"
                          + textures.dump() + R"(,
            "Physics": "hair.physics3.json", "UserData": "doll.userdata3.json", "DisplayInfo": "doll.cdi3.json",
            "Expressions": [{"Name": "Squint", "File": "exp/01.exp3.json"}],
            "Motions": {"": [{"Sound": "声/hi.wav"}, {"File": "motions/wave.motion3.json", "Priority": 3}]}},
            "Groups": [{"Target": "Parameter", "Name": "EyeBlink", "Ids": ["ParamEyeLOpen"]}],
            "HitAreas": [{"Id": "Face", "Name": "Head", "Motion": "Tap"}, {"Id": "Fringe", "Name": "Hair"}], "Layout": {"Width": 2.5}})"));
        store("motions/wave.motion3.json",
              Json::parse(R"({"Version": 3, "Meta": {"Duration": 1, "Fps": 30, "CurveCount": 2,
            "TotalSegmentCount": 2, "TotalPointCount": 6, "UserDataCount": 1}, "Curves": [
            {"Target": "Parameter", "Id": "ParamAngleX", "Segments": [0, 0, 1, 0.3, 0, 0.6, 1, 1, 1]},
            {"Target": "Parameter", "Id": "ParamEyeLOpen", "Segments": [0, 1, 0, 1, 0.5]}], "UserData": [{"Time": 0.5, "Value": "clap"}]})"));
        store(
            "exp/01.exp3.json",
            Json::parse(
                R"({"Type": "Live2D Expression", "Parameters": [{"Id": "ParamEyeLOpen", "Value": -0.5}]})"));
        store("doll.userdata3.json", Json::parse(R"({"Version": 3, "Meta": {"UserDataCount": 2}, "UserData": [
            {"Target": "ArtMesh", "Id": "Face", "Value": "skin"}, {"Target": "ArtMesh", "Id": "Fringe", "Value": "hair"}]})"));
        store(
            "doll.cdi3.json",
            Json::parse(
                R"({"Version": 3, "Parameters": [{"Id": "ParamEyeLOpen", "GroupId": "", "Name": "目", "Colour": 4}]})"));
        write("doll/声/hi.wav", "RIFF....WAVE");
        write("doll/read me.txt", "Thank you!");
        write("doll/doll.vtube.json",
              R"({"ParameterSettings":[{"OutputLive2D":"ParamEyeLOpen","Smoothing":1E1}]})");
        write("doll/extra/bow.motion3.json", contentOf(*this / "doll/motions/wave.motion3.json"));
        for (const auto &[name, bytes] : treeOf(*this / "doll")) {
            if (!name.ends_with('/'))
                rewrite(name, bytes);
        }
        open(manifest);
    }

    Json load(const std::string &name, const std::string &folder = "doll") const
    {
        return Json::parse(contentOf(*this / (folder + '/' + name)));
    }
    void store(const std::string &name, const Json &json) const { write("doll/" + name, json.dump(2)); }
    /// Changes a file, and opens the model again.
    void spoil(const std::string &name, const std::string &from, const std::string &to)
    {
        write("doll/" + name, replaced(contentOf(*this / ("doll/" + name)), from, to));
        open(manifest);
    }

    /// Writes a file as another program did a moment ago, so that nothing waits for that program to finish.
    void rewrite(const std::string &name, const std::string &bytes) const
    {
        std::filesystem::last_write_time(write("doll/" + name, bytes),
                                         std::filesystem::file_time_type::clock::now()
                                             - std::chrono::seconds(1));
    }

    /// Writes the physics as Cubism Editor would: from its own project, which has none of Furiko's tuning.
    void exportFromCubism(const std::function<void(PhysicsSet &)> &change)
    {
        change(masterPhysics);
        rewrite("hair.physics3.json", writePhysics3(masterPhysics));
    }

    void exportRigFromCubism(const std::function<void(Rig &)> &change)
    {
        change(masterRig);
        rewrite("doll.moc3", writeMoc3(masterRig, 3));
    }

    void paintInCubism(Rgba colour) const
    {
        rewrite("doll.16/texture_00.png", writePng(plainTexture(colour).levels().front()));
    }

    Json exportTo(const std::string &name) { return call("export", R"({"path": )" + pathOf(name) + "}"); }
    Json saveAs(const std::string &name) { return call("save", R"({"path": )" + pathOf(name) + "}"); }

    /// Exports into "out/", and returns the names of the files that differ from those in "doll/".
    std::vector<std::string> changedByExport()
    {
        std::filesystem::remove_all(*this / "out");
        call("export", R"({"path": )" + pathOf("out/doll.model3.json") + "}");
        Tree differences;
        std::ranges::set_symmetric_difference(treeOf(*this / "doll"), treeOf(*this / "out"),
                                              std::inserter(differences, differences.end()));
        std::vector<std::string> names;
        for (const auto &[name, bytes] : differences)
            names.push_back(name);
        return names;
    }

    const std::filesystem::path manifest = *this / "doll/doll.model3.json";
    PhysicsSet masterPhysics{.fps = 60, .groups = dollDocument().plainGroups()};
    Rig masterRig = *dollDocument().loadedModel()->rig;
};

} // namespace furiko::test
