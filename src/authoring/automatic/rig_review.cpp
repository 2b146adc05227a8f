#include "furiko/authoring/rig_review.h"

#include "automatic/mouth_inside.h"
#include "automatic/rig_builder.h"
#include "furiko/authoring/art_rig.h"
#include "furiko/authoring/roles.h"
#include "furiko/render/cpu_renderer.h"
#include "furiko/rig/picking.h"

namespace furiko {
namespace {

constexpr Message unlikeArt{Severity::Notice, "rest-unlike-art",
                            FURIKO_TEXT("at rest, “%1” does not look as it was drawn; check its role")};
constexpr Message holeOpens{
    Severity::Notice, "hole-opens",
    FURIKO_TEXT("a hole opens at “%1” when the head turns; paint more of what is behind it")};
constexpr Message breaksThrough{Severity::Notice, "breaks-through", FURIKO_TEXT("“%1” breaks through “%2”")};
constexpr Message eyeStaysOpen{Severity::Notice, "stays-still",
                               FURIKO_TEXT("an eye does not shut; give its layers their roles")};
constexpr Message mouthStaysShut{Severity::Notice, "stays-still",
                                 FURIKO_TEXT("the mouth does not open; give its layers their roles")};
constexpr Message noHeadFound{
    Severity::Notice, "stays-still",
    FURIKO_TEXT("no layer is named as part of a head, so only the body moves; give the layers their roles")};

constexpr int reviewSide = 256;
constexpr int restPose = 0, blinkPose = 1, openPose = 2, firstTurn = 8;

std::vector<RigReview::Pose> reviewPoses()
{
    const std::string x = "ParamAngleX", y = "ParamAngleY", open = "ParamMouthOpenY", form = "ParamMouthForm";
    const std::string left = "ParamEyeLOpen", right = "ParamEyeROpen";
    return {{FURIKO_TEXT("At rest"), {}},
            {FURIKO_TEXT("Eyes shut"), {{left, 0}, {right, 0}}},
            {FURIKO_TEXT("Mouth open"), {{open, 1}}},
            {FURIKO_TEXT("Laughing"),
             {{left, 0}, {right, 0}, {"ParamEyeLSmile", 1}, {"ParamEyeRSmile", 1}, {open, 1}, {form, 1}}},
            {FURIKO_TEXT("Winking"), {{left, 0}, {form, 1}, {"ParamAngleZ", 30}}},
            {FURIKO_TEXT("Frowning"),
             {{left, 0.5f}, {right, 0.5f}, {form, -1}, {"ParamBrowLAngle", -1}, {"ParamBrowRAngle", -1}}},
            {FURIKO_TEXT("Saying I"), {{"ParamI", 1}, {"ParamEyeBallX", 1}}},
            {FURIKO_TEXT("Saying O"), {{"ParamO", 1}, {"ParamEyeBallX", -1}, {"ParamAngleZ", -30}}},
            {FURIKO_TEXT("Up and left"), {{x, -30}, {y, 30}}},
            {FURIKO_TEXT("Up and right"), {{x, 30}, {y, 30}}},
            {FURIKO_TEXT("Down and left"), {{x, -30}, {y, -30}}},
            {FURIKO_TEXT("Down and right"), {{x, 30}, {y, -30}}}};
}

View viewOf(const RigReview &review, int side)
{
    return View::fitting(review.frame, Vec2{1, 1} * static_cast<float>(side));
}

std::vector<float> valuesOf(const Document &document, const RigReview::Pose &pose)
{
    std::vector<float> values = document.parameters->defaultPose();
    const std::map<std::string, std::string> &renamed = document.generators->renamedParameters;
    for (const auto &[id, value] : pose.values) {
        if (const std::optional<int> index =
                document.parameters->indexOf(renamed.contains(id) ? renamed.at(id) : id))
            values[*index] = value;
    }
    return values;
}

bool isSolid(Rgba pixel)
{
    return pixel.a >= 128;
}

bool lookApart(Rgba one, Rgba other)
{
    constexpr int plainGap = 40;
    return std::max({std::abs(one.r - other.r), std::abs(one.g - other.g), std::abs(one.b - other.b),
                     std::abs(one.a - other.a)})
           > plainGap;
}

/// Holds some pixels of a picture.
struct Blot {
    int area = 0;
    Box box; ///< The box is in model units.
};

class Reviewer
{
public:
    explicit Reviewer(const Document &document)
        : m_document(document)
        , m_model(*document.loadedModel())
        , m_layers(document.generators->layers)
        , m_poser(m_model.rig)
        , m_face(RigBuilder({.canvas = m_model.rig->canvas}, *document.generators, m_model.textures).face)
    {
        constexpr float headRoom = 0.85f; // This is a share of the face's longer side, from its middle.
        const float reach = headRoom * std::max(m_face.size().x, m_face.size().y);
        m_review = {m_face.isEmpty() ? m_poser.drawList().framing()
                                     : Box{m_face.centre(), m_face.centre()}.grown({reach, reach}),
                    reviewPoses()};
        m_view = viewOf(m_review, reviewSide);
    }

    RigReview run()
    {
        if (m_face.isEmpty()) {
            m_review.poses.resize(1);
            if (m_layers.size() > 2) // A prop is often one or two layers, and rightly has no head.
                m_review.faults.push_back({{noHeadFound}, restPose, m_review.frame});
            return m_review;
        }
        const Image rest = draw(restPose);
        compareWithArt(rest);
        requireMotion(rest);
        for (int pose = firstTurn; pose < std::ssize(m_review.poses); ++pose)
            findHoles(pose, rest);
        findBreaks();
        return m_review;
    }

private:
    using Choice = std::function<bool(const SourceLayer &)>;

    int meshOf(const SourceLayer &layer) const
    {
        return *indexOf(*m_model.rig, {ObjectRef::MeshKind, layer.mesh});
    }
    Box boxOf(const SourceLayer &layer) const
    {
        return {toModelUnits(layer.onCanvas.min, m_model.rig->canvas),
                toModelUnits(layer.onCanvas.max, m_model.rig->canvas)};
    }
    /// Returns how many pixels are that share of the face.
    int pixelsIn(float share) const
    {
        return static_cast<int>(share * m_face.size().x * m_face.size().y * m_view.pixelsPerUnit
                                * m_view.pixelsPerUnit);
    }

    Image draw(int pose, const Choice &isChosen = {})
    {
        DrawList list = m_poser.pose(valuesOf(m_document, m_review.poses[pose]));
        for (const SourceLayer &layer : m_layers) {
            if (isChosen && !isChosen(layer))
                std::erase_if(list.steps, [mesh = meshOf(layer)](DrawList::Step step) {
                    return step.kind == DrawList::Step::DrawMesh && step.index == mesh;
                });
        }
        Image picture(reviewSide, reviewSide);
        m_renderer.draw(list, m_model.textures, m_view, {}, picture);
        return picture;
    }

    Vec2 placeOf(int pixel) const
    {
        const std::div_t place = std::div(pixel, reviewSide);
        return m_view.toModel({static_cast<float>(place.rem) + 0.5f, static_cast<float>(place.quot) + 0.5f});
    }

    Blot blotWhere(const auto &holds) const
    {
        Blot blot;
        for (int pixel = 0; pixel < reviewSide * reviewSide; ++pixel) {
            if (holds(pixel)) {
                ++blot.area;
                blot.box.include(std::array{placeOf(pixel)});
            }
        }
        return blot;
    }

    /// Tells each fault of a layer once.
    void add(Diagnostic what, int pose, const Box &region, const std::string &mesh = {})
    {
        if (!findIn(m_review.faults, what, &RigReview::Fault::what))
            m_review.faults.push_back({std::move(what), pose, region, mesh});
    }

    /// Some layers are meant to differ at rest: an open mouth is shut, shut lids are opened, and toggles are
    /// off.
    void compareWithArt(const Image &rest)
    {
        const auto isOpenMouth = [](const SourceLayer &layer) {
            return isOfMouth(layer.role) && !layer.isGenerated && layer.role != Role::ShutMouth
                   && (layer.role != Role::Mouth || !isMouthLine(layer));
        };
        const bool isDrawnOpen = std::ranges::any_of(m_layers, isOpenMouth);
        std::vector<Box> meant;
        for (const SourceLayer &layer : m_layers) {
            const bool isLid =
                layer.role == Role::Lash && !m_model.rig->meshes[meshOf(layer)]->compositing.masks.empty();
            if (!layer.isHidden
                && (!layer.shownBy.empty() || isLid || (isOfMouth(layer.role) && isDrawnOpen)
                    || layer.role == Role::Cheek || layer.role == Role::ShutEye
                    || layer.role == Role::SmilingEye))
                meant.push_back(boxOf(layer).grown(m_face.size() * 0.05f));
        }
        const Model flat = drawnModelOf(m_document);
        const Poser poser(flat.rig);
        Image art(reviewSide, reviewSide);
        m_renderer.draw(poser.drawList(), flat.textures, m_view, {}, art);
        std::map<int, Blot> blots;
        for (int pixel = 0; pixel < reviewSide * reviewSide; ++pixel) {
            const Vec2 place = placeOf(pixel);
            if (!lookApart(rest.pixels[pixel], art.pixels[pixel])
                || std::ranges::any_of(meant, [&](const Box &box) { return box.contains(place); }))
                continue;
            if (const std::vector<int> meshes = meshesAt(poser.drawList(), flat.textures, place);
                !meshes.empty()) {
                ++blots[meshes.front()].area;
                blots[meshes.front()].box.include(std::array{place});
            }
        }
        for (const auto &[layer, blot] : blots) {
            if (blot.area > pixelsIn(0.002f))
                add({unlikeArt, {m_layers[layer].path}}, restPose, blot.box, m_layers[layer].mesh);
        }
    }

    void requireMotion(const Image &rest)
    {
        const auto require = [&](int pose, const Box &shares, const Message &otherwise) {
            const Box region{m_face.at(shares.min), m_face.at(shares.max)};
            const Image posed = draw(pose);
            if (blotWhere([&](int pixel) {
                    return lookApart(rest.pixels[pixel], posed.pixels[pixel])
                           && region.contains(placeOf(pixel));
                }).area
                <= pixelsIn(0.0005f))
                add({otherwise}, pose, region);
        };
        Box eyes;
        for (const SourceLayer &layer : m_layers)
            eyes.include(isOfEye(layer.role) ? boxOf(layer) : Box());
        // A figure may have been drawn with one eye.
        if (eyes.isEmpty() || eyes.min.x < m_face.at({0.4f, 0}).x)
            require(blinkPose, {{0, 0.15f}, {0.5f, 0.85f}}, eyeStaysOpen);
        if (eyes.isEmpty() || eyes.max.x > m_face.at({0.6f, 0}).x)
            require(blinkPose, {{0.5f, 0.15f}, {1, 0.85f}}, eyeStaysOpen);
        require(openPose, {{0.15f, 0.5f}, {0.85f, 1.15f}}, mouthStaysShut);
    }

    /// Returns the layer that is furthest back at some places of the last pose. It has left a hole there
    /// uncovered.
    const SourceLayer *rearmostAround(std::span<const Vec2> rim) const
    {
        constexpr std::size_t probes = 24;
        const SourceLayer *rearmost = nullptr;
        for (std::size_t i = 0; i < rim.size(); i += rim.size() / probes + 1) {
            for (const int mesh : meshesAt(m_poser.drawList(), m_model.textures, rim[i])) {
                const SourceLayer *layer =
                    findIn(m_layers, m_model.rig->meshes[mesh]->id, &SourceLayer::mesh);
                rearmost = layer && (!rearmost || layer->order < rearmost->order) ? layer : rearmost;
            }
        }
        return rearmost;
    }

    /// A hole is a clear patch with paint all around it, where the figure at rest has no gap nearby.
    void findHoles(int pose, const Image &rest)
    {
        const Image posed = draw(pose);
        std::vector<bool> isSeen(posed.pixels.size());
        for (int first = 0; first < std::ssize(isSeen); ++first) {
            Blot hole;
            std::vector<Vec2> rim;
            bool isOpen = false;
            for (std::vector waiting{first}; !waiting.empty();) {
                const int pixel = waiting.back(), x = pixel % reviewSide, y = pixel / reviewSide;
                waiting.pop_back();
                if (isSolid(posed.pixels[pixel]) && hole.area > 0)
                    rim.push_back(placeOf(pixel));
                if (isSeen[pixel] || isSolid(posed.pixels[pixel]))
                    continue;
                isSeen[pixel] = true;
                ++hole.area;
                hole.box.include(std::array{placeOf(pixel)});
                const bool isAtEdge = std::min(x, y) == 0 || std::max(x, y) == reviewSide - 1;
                isOpen |= isAtEdge;
                if (!isAtEdge)
                    waiting.insert(waiting.end(),
                                   {pixel - 1, pixel + 1, pixel - reviewSide, pixel + reviewSide});
            }
            if (isOpen || hole.area <= pixelsIn(0.001f))
                continue;
            const Box near = hole.box.grown(m_face.size() * 0.06f);
            if (3 * blotWhere([&](int pixel) {
                        return !isSolid(rest.pixels[pixel]) && near.contains(placeOf(pixel));
                    }).area
                > hole.area)
                continue;
            if (const SourceLayer *layer = rearmostAround(rim))
                add({holeOpens, {layer->path}}, pose, hole.box, layer->mesh);
        }
    }

    /// Looks for more of `inner` outside `cover` than there is at rest, above the share `depth` of the
    /// cover's height.
    void findBreak(const SourceLayer &inner, const SourceLayer &cover, float depth, int firstPose,
                   int endPose)
    {
        const auto outsideAt = [&](int pose) {
            const Image own = draw(pose, [&](const SourceLayer &layer) { return &layer == &inner; });
            const Image covering =
                draw(pose, [&](const SourceLayer &layer) { return layer.role == cover.role; });
            const float lowest =
                boundsOf(m_poser, std::array{ObjectRef{ObjectRef::MeshKind, cover.mesh}}).at({0, depth}).y;
            return blotWhere([&](int pixel) {
                return isSolid(own.pixels[pixel]) && !isSolid(covering.pixels[pixel])
                       && placeOf(pixel).y < lowest;
            });
        };
        const int seen = pixelsIn(0.002f);
        if (outsideAt(restPose).area > seen)
            return; // It was never covered.
        for (int pose = firstPose; pose < endPose; ++pose) {
            if (const Blot blot = outsideAt(pose); blot.area > 2 * seen)
                return add({breaksThrough, {inner.path, cover.path}}, pose, blot.box, inner.mesh);
        }
    }

    void findBreaks()
    {
        const auto largestOf = [&](Role role) {
            const SourceLayer &best = *std::ranges::max_element(m_layers, {}, [&](const SourceLayer &own) {
                return own.role == role && !own.isHidden ? own.paintedArea : 0;
            });
            return best.role == role ? &best : nullptr;
        };
        const SourceLayer *hat = largestOf(Role::Headwear), *face = largestOf(Role::Face);
        for (const SourceLayer &layer : m_layers) {
            if (hat && isHair(layer.role) && layer.order < hat->order
                && boxOf(layer).min.y < boxOf(*hat).centre().y)
                findBreak(layer, *hat, 0.6f, firstTurn, static_cast<int>(m_review.poses.size()));
            if (face && isOfMouth(layer.role))
                findBreak(layer, *face, 2, openPose, openPose + 2);
        }
    }

    const Document &m_document;
    const Model &m_model;
    const std::vector<SourceLayer> &m_layers;
    Poser m_poser;
    CpuRenderer m_renderer;
    Box m_face;
    RigReview m_review;
    View m_view;
};

} // namespace

RigReview reviewRig(const Document &document)
{
    return Reviewer(document).run();
}

Image pictureOf(const Document &document, const RigReview &review, int pose, int side)
{
    const Model &model = *document.loadedModel();
    Image picture(side, side);
    CpuRenderer().draw(Poser(model.rig).pose(valuesOf(document, review.poses[pose])), model.textures,
                       viewOf(review, side), {}, picture);
    return picture;
}

} // namespace furiko
