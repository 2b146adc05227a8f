// furiko-demo FOLDER: turns demo.svg there into demo.ora, and rigs that into demo.furiko, as the editor
// would.

#include "furiko/authoring/bake.h"
#include "furiko/authoring/pieces.h"
#include "furiko/authoring/swing.h"
#include "furiko/commands/file_commands.h"
#include "furiko/document/model_edits.h"
#include "furiko/formats/art/layered_art.h"
#include "furiko/storage/project_file.h"
#include "furiko/storage/write.h"

#include <QPainter>
#include <QSvgRenderer>
#include <iostream>
#include <pugixml.hpp>
#include <sstream>

using namespace furiko;

namespace {

Image rasterize(const pugi::xml_document &svg)
{
    std::ostringstream text;
    svg.save(text);
    QSvgRenderer renderer(QByteArray::fromStdString(text.str()));
    Image image(renderer.defaultSize().width(), renderer.defaultSize().height());
    QImage target(reinterpret_cast<uchar *>(image.pixels.data()), image.width, image.height,
                  QImage::Format_RGBA8888_Premultiplied);
    QPainter painter(&target);
    renderer.render(&painter);
    return image;
}

/// Each group at the top of the drawing is a layer, named by its id.
std::string openRasterOf(const std::string &drawing)
{
    pugi::xml_document svg;
    if (const pugi::xml_parse_result parsed = svg.load_string(drawing.c_str()); !parsed)
        throw std::runtime_error(parsed.description());
    const Image merged = rasterize(svg);
    Art art{merged.width, merged.height};

    const auto groups = svg.child("svg").children("g");
    for (pugi::xml_node group : groups)
        group.append_attribute("display") = "none";
    for (const pugi::xml_node group : groups) {
        group.attribute("display") = "inline";
        ArtLayer &layer =
            art.layers.emplace_back(ArtLayer{.name = group.attribute("id").value(), .image = rasterize(svg)});
        std::ranges::replace(layer.name, '_', ' ');
        layer.trim(art.width, art.height);
        group.attribute("display") = "none";
    }
    return writeOpenRaster(art, merged);
}

ObjectRef meshOf(const Document &document, const std::string &layer)
{
    const auto source = std::ranges::find(document.generators->layers, layer, &SourceLayer::path);
    if (source == document.generators->layers.end())
        throw std::runtime_error("the drawing has no layer " + layer);
    return {ObjectRef::MeshKind, source->mesh};
}

} // namespace

int main(int argc, char *argv[])
try {
    const std::filesystem::path folder =
        argc == 2 ? argv[1] : throw std::runtime_error("usage: furiko-demo FOLDER");
    writeFile(folder / "demo.ora", openRasterOf(readFile(folder / "demo.svg", megabyte)));

    Progress unwatched;
    Document document = openOrRig(folder / "demo.ora", Pixels::Load, unwatched).document;
    // The skirt is simulated instead.
    document = orThrow(removeSwing(document, swingOf(document, meshOf(document, "Skirt"))->id));
    const Piece skirt = proposePiece(document, {meshOf(document, "Skirt").id}).value();
    document = orThrow(bakePiece(orThrow(putPiece(document, skirt)), skirt.id, unwatched));

    // Inside the editor it has no art beside it to reload.
    document = changeGenerators(document, [](Generators &generators) { generators.art.clear(); });
    writeFile(folder / "demo.furiko", projectBytesFor(folder / "demo.furiko", document));
    return 0;
} catch (const std::exception &failure) {
    std::cerr << failure.what() << '\n';
    return 1;
}
