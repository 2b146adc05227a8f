#include "furiko/media/pictures.h"

#include "furiko/core/text.h"
#include "furiko/document/model_edits.h"
#include "furiko/document/movers.h"
#include "furiko/playback/part_switcher.h"
#include "furiko/render/cpu_renderer.h"
#include "furiko/rig/poser.h"

namespace furiko {
namespace {

constexpr Message badSetting{Severity::Error, "usage",
                             FURIKO_TEXT("expected ID=VALUE, such as ParamAngleX=30, but was given %1")};
constexpr Message unknownSetting{Severity::Error, "missing-parameter",
                                 FURIKO_TEXT("the model has no parameter %1")};
constexpr Message badSize{
    Severity::Error, "usage",
    FURIKO_TEXT("expected a size such as 720x1080, from 1 to %2 each way, but was given %1")};

} // namespace

std::vector<float> poseFrom(const ParameterTable &table, std::span<const std::string> settings)
{
    std::vector<float> pose = table.defaultPose();
    for (const std::string &setting : settings) {
        const std::size_t sign = setting.rfind('=');
        const std::optional<double> value =
            sign == std::string::npos ? std::nullopt : parseNumber(setting.substr(sign + 1));
        if (!value || !narrowed(*value))
            throw Error({badSetting, {setting}});
        const std::optional<int> index = table.indexOf(setting.substr(0, sign));
        if (!index)
            throw Error({unknownSetting, {setting.substr(0, sign)}});
        pose[*index] = *narrowed(*value);
    }
    return pose;
}

PictureSize PictureSize::from(std::string_view text, const Canvas &canvas, int longerSide)
{
    if (text.empty()) {
        const double scale =
            std::min(1.0, longerSide / static_cast<double>(std::max(canvas.size.x, canvas.size.y)));
        const auto scaled = [&](float side) {
            return std::max(1, static_cast<int>(std::lround(side * scale)));
        };
        return {scaled(canvas.size.x), scaled(canvas.size.y)};
    }
    const auto side = [&](std::string_view digits) {
        const double number = parseNumber(digits).value_or(0);
        if (number < 1 || number > Image::sideLimit || number != std::trunc(number))
            throw Error({badSize, {std::string(text), std::to_string(Image::sideLimit)}});
        return static_cast<int>(number);
    };
    const std::size_t times = text.find_first_of("xX");
    return {side(text.substr(0, times)), side(times == std::string_view::npos ? "" : text.substr(times + 1))};
}

View PictureSize::viewOf(const Canvas &canvas) const
{
    return View::fitting(canvas.bounds(), {static_cast<float>(width), static_cast<float>(height)});
}

Image renderPicture(const Model &model, std::span<const float> pose, PictureSize size)
{
    Poser poser = poserOf(model);
    poser.pose(pose);
    Image image(size.width, size.height);
    CpuRenderer().draw(poser.drawList(), model.textures, size.viewOf(model.rig->canvas), {}, image);
    return image;
}

std::vector<Image> renderThumbnails(const Document &document, PictureSize size, const Progress &progress)
{
    const Influence influence(*modelOf(document).rig);
    const auto meshesOf = [&](const Shared<GroupEntry> &entry) {
        return meshesDrivenBy(*entry->group, *document.parameters, influence);
    };
    return renderMeshes(modelOf(document), mapped(document.groups, meshesOf), size, progress);
}

Image renderPortrait(const Model &model, PictureSize size)
{
    const Poser poser = poserOf(model);
    const DrawList &list = poser.drawList();
    const Vec2 pixels{static_cast<float>(size.width), static_cast<float>(size.height)};
    Box figure = list.framing();
    figure.max.y = std::min(figure.max.y, figure.min.y + figure.size().x * pixels.y / pixels.x);
    Image image(size.width, size.height);
    CpuRenderer().draw(list, model.textures, View::fitting(figure, pixels), {}, image);
    return image;
}

std::vector<Image> renderMeshes(const Model &model, const std::vector<std::vector<int>> &sets,
                                PictureSize size, const Progress &progress)
{
    Poser poser(model.rig);
    DrawList list =
        poser.pose(model.rig->parameterTable().defaultPose(), std::vector<float>(model.rig->parts.size(), 1));
    const std::vector<DrawList::Step> steps = list.steps;
    CpuRenderer renderer;
    std::vector<Image> images;
    for (const std::vector<int> &meshes : sets) {
        progress.stopIfCancelled();
        list.steps = steps;
        std::erase_if(list.steps, [&](const DrawList::Step &step) {
            return step.kind != DrawList::Step::DrawMesh || !std::ranges::binary_search(meshes, step.index);
        });
        Box box;
        for (const DrawList::Step &step : list.steps)
            box.include(list.verticesOf(step.index));
        Image &image = images.emplace_back(box.isEmpty() ? Image() : Image(size.width, size.height));
        if (!box.isEmpty())
            renderer.draw(
                list, model.textures,
                View::fitting(box, {static_cast<float>(size.width), static_cast<float>(size.height)}), {},
                image);
    }
    return images;
}

} // namespace furiko
