#pragma once

#include "furiko/formats/cubism/cmo3.h"
#include "support/samples.h"

namespace furiko::test {

/// Returns an archive that holds the pictures by their names, with the XML first.
inline std::string cmo3Archive(std::string_view xml, const std::map<std::string, std::string> &pictures,
                               std::int32_t key = -0x12345679)
{
    std::string bytes = "CAFF" + std::string(10, '\0');
    const auto add = [&](std::size_t value, int size, std::uint32_t mask) {
        while (size-- > 0)
            bytes += static_cast<char>((value ^ mask) >> (8 * size));
    };
    const auto mask = static_cast<std::uint32_t>(key);
    const auto addMasked = [&](const std::string &text) {
        for (const char c : text)
            bytes += static_cast<char>(c ^ key);
    };
    const std::string emptyXml = "PK\3\4" + std::string(34, '\0');
    const std::size_t first = 200 + 64 * pictures.size();
    std::size_t offset = first;
    const auto addEntry = [&](const std::string &name, const std::string &tag, std::size_t size,
                              char storage) {
        addMasked(static_cast<char>(name.size()) + name + static_cast<char>(tag.size()) + tag);
        add(0, 4, key < 0 ? ~0U : mask);
        add(std::exchange(offset, offset + size), 4, mask);
        add(size, 4, mask);
        addMasked({1, storage});
        bytes += std::string(8, '\0');
    };
    add(mask, 4, 0);
    bytes.resize(54);
    add(1 + pictures.size(), 4, mask);
    addEntry("main.xml", "main_xml", emptyXml.size(), 0x21);
    for (const auto &[name, picture] : pictures)
        addEntry(name, "", picture.size(), 0x10);
    bytes.resize(first);
    addMasked(emptyXml);
    for (const auto &[name, picture] : pictures)
        addMasked(picture);
    return Cmo3Archive(bytes + "bc", {}).withXml(xml);
}

/// Returns a synthetic Cubism Editor project with the parameters ParamAngleX and Hair, and no physics. A
/// picture, "PICTURE", is stored after its XML.
inline std::string emptyCmo3(std::int32_t key = -0x12345679)
{
    const auto parameter = [](const std::string &id, const std::string &guid) {
        return "<CParameterSource>" + guid
               + R"(<f xs.n="minValue">-30.0</f><f xs.n="maxValue">30.0</f><f xs.n="defaultValue">0.0</f>)"
               + R"(<CParameterId xs.n="id" idstr=")" + id
               + R"(" /><s xs.n="name">髪 &amp; co</s></CParameterSource>)";
    };
    const std::string xml =
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\r\n"
        "<?import com.live2d.cubism.doc.gameData.physics.CPhysicsSettingsSourceSet?>\r\n"
        "<?import com.live2d.cubism.doc.model.CModelSource?>\r\n<?import com.live2d.type.CParameterGuid?>\r\n"
        R"(<root><shared><CParameterGuid uuid="a" note="n" xs.id="#0" /></shared><main><CModelSource>)"
        R"(<CParameterSourceSet xs.n="parameterSourceSet"><carray_list xs.n="_sources" count="2">)"
        + parameter("ParamAngleX", R"(<CParameterGuid xs.n="guid" xs.ref="#0" />)")
        + parameter("Hair", R"(<CParameterGuid xs.n="guid" uuid="b" note="n" />)")
        + "</carray_list></CParameterSourceSet><CPhysicsSettingsSourceSet "
          "xs.n=\"physicsSettingsSourceSet\">\r\n"
          "<carray_list xs.n=\"_sourceCubismPhysics\" count=\"0\" />\r\n<null xs.n=\"selectedCubismPhysics\" "
          "/>\r\n"
          "<null xs.n=\"settingFPS\" />\r\n</CPhysicsSettingsSourceSet></CModelSource></main></root>";

    return cmo3Archive(xml, {{"a.png", "PICTURE"}}, key);
}

inline std::string withPhysics(const std::string &project, const PhysicsSet &physics)
{
    Diagnostics notes;
    return editedCmo3(project, "a.cmo3", {physics}, notes);
}

} // namespace furiko::test
