#include "furiko/rig/poser.h"

#include "furiko/rig/keyforms.h"
#include "posing/point_lanes.h"

namespace furiko {

namespace {

// Every row begins with a head of four pairs: the seven numbers of a Look, and a draw order.
// A glue keeps its intensity as the opacity. A rotation's origin, angle and scale follow at once, and points
// follow in the next vector.
constexpr int headWidth = 4;
constexpr float anyOrder = 1e9f;

void appendHead(const Look &look, float order, Cells &cells)
{
    cells.insert(cells.end(), {{look.opacity, look.multiply[0]},
                               {look.multiply[1], look.multiply[2]},
                               {look.screen[0], look.screen[1]},
                               {look.screen[2], order}});
}

void appendPoints(const std::vector<Vec2> &points, Cells &cells)
{
    cells.resize(cells.size() + pointsAtOnce - headWidth + points.size());
    std::ranges::copy(points, cells.end() - std::ssize(points));
}

Look lookOf(const float *head)
{
    return {head[0], {head[1], head[2], head[3]}, {head[4], head[5], head[6]}};
}

const struct RowLayout {
    void operator()(const Look &look, Cells &cells) const { appendHead(look, 0, cells); }
    void operator()(const PartForm &form, Cells &cells) const { appendHead({}, form.order, cells); }
    void operator()(const GlueForm &form, Cells &cells) const
    {
        appendHead({.opacity = form.intensity}, 0, cells);
    }

    void operator()(const WarpForm &form, Cells &cells) const
    {
        appendHead(form.look, 0, cells);
        appendPoints(form.points, cells);
    }

    void operator()(const MeshForm &form, Cells &cells) const
    {
        appendHead(form.look, form.order, cells);
        appendPoints(form.points, cells);
    }

    void operator()(const RotationForm &form, Cells &cells) const
    {
        appendHead(form.look, 0, cells);
        cells.insert(cells.end(), {form.origin, {form.angle, form.scale}});
    }
} rowLayout{};

/// Returns how many cells a rig's rows take at most.
std::size_t cellsOf(const Rig &rig)
{
    std::size_t cells = 0;
    forEachKeyed(rig, [&](const auto &keyed) {
        std::size_t forms = keyed.forms.size(), width = pointsAtOnce;
        for (const auto &shape : keyed.shapes)
            forms += shape.forms.size();
        if constexpr (requires { keyed.forms.front().points; })
            width += keyed.forms.front().points.size() + pointsAtOnce;
        cells += forms * width;
    });
    return cells;
}

float unitClamped(float value)
{
    value = value > 0 ? value : 0; // NaN is dropped.
    return value < 1 ? value : 1;
}

/// The nudge keeps a sum of weights that is a hair under 1 from losing a whole step.
int integerOrder(float order, float lowest, float highest)
{
    return static_cast<int>(std::min(highest, std::max(lowest, order + 0.001f)));
}

} // namespace

Poser::Poser(Shared<Rig> source, std::span<const float> restingOpacities)
    : m_list{.rig = std::move(source)}
    , m_mixer(m_list.rig->parameters)
{
    const Rig &rig = *m_list.rig;
    m_mixer.reserve(cellsOf(rig));
    const auto add = [&](const auto &keyed) {
        const Track track = m_mixer.add(keyed, rowLayout);
        m_row.resize(std::max<std::size_t>(m_row.size(), track.paddedWidth));
        return track;
    };

    for (const Shared<Part> &part : rig.parts) {
        m_parts.push_back({{add(part->keyed), part->parent, noIndex, part->enabled},
                           part->offscreen ? add(part->offscreen->keyed) : Track(),
                           part->offscreen.has_value(),
                           !restingOpacities.empty() ? restingOpacities[m_parts.size()]
                           : part->visible           ? 1.0f
                                                     : 0.0f});
        m_list.needsOwnLayer |= part->offscreen.has_value();
    }
    for (const Shared<Deformer> &deformer : rig.deformers) {
        const Track track = std::visit([&](const auto &kind) { return add(kind.keyed); }, deformer->kind);
        m_deformers.push_back({{track, deformer->part, deformer->parent, deformer->enabled},
                               &*deformer,
                               static_cast<int>(m_grids.size())});
        m_grids.resize(m_grids.size() + std::max(0, track.width - pointsAtOnce));
    }
    m_list.firstVertex.push_back(0);
    for (const Shared<Mesh> &mesh : rig.meshes) {
        m_meshes.push_back({{add(mesh->keyed), mesh->part, mesh->parent, mesh->enabled}});
        m_list.firstVertex.push_back(m_list.firstVertex.back() + static_cast<int>(mesh->uvs.size()));
        m_list.needsOwnLayer |= mesh->compositing.isExtended();
    }
    for (const Shared<Glue> &glue : rig.glues) {
        m_glues.push_back(add(glue->keyed));
        m_meshes[glue->meshes[0]].isGlued = m_meshes[glue->meshes[1]].isGlued = true;
        m_unglued.resize(m_list.firstVertex.back());
    }
    for (const DrawGroup &group : rig.groups) {
        m_firstSortKey.push_back(static_cast<int>(m_sortKeys.size()));
        for (int item = 0; item < std::ssize(group.items); ++item)
            m_sortKeys.emplace_back(0, item);
    }

    m_list.meshes.resize(rig.meshes.size());
    m_list.layers.resize(rig.parts.size());
    m_list.vertices.resize(m_list.firstVertex.back());
    m_list.steps.reserve(rig.meshes.size() + 2 * rig.groups.size());
    m_visits.reserve(rig.groups.size());
    pose(rig.parameterTable().defaultPose());
}

const DrawList &Poser::pose(std::span<const float> parameters, std::span<const float> partOpacities,
                            float modelOpacity)
{
    m_mixer.setParameters(parameters);
    for (int i = 0; i < std::ssize(m_parts); ++i)
        posePart(i, !partOpacities.empty() ? partOpacities[i] : m_parts[i].restingOpacity);
    for (DeformerState &state : m_deformers) {
        if (needsPosing(state))
            poseDeformer(state);
    }
    for (int i = 0; MeshState & state : m_meshes) {
        if (needsPosing(state))
            poseMesh(i);
        DrawList::State &listed = m_list.meshes[i++];
        const float ofPart = state.part == noIndex ? 1 : m_parts[state.part].passedOpacity;
        const float opacity = state.on ? state.opacity * ofPart * modelOpacity : 0;
        m_needsOrdering |= listed.on != state.on || (listed.look.opacity > 0) != (opacity > 0);
        std::tie(listed.on, listed.look.opacity) = std::tie(state.on, opacity);
    }
    applyGlues();
    if (std::exchange(m_needsOrdering, false))
        orderSteps();
    return m_list;
}

const Space *Poser::spaceOf(int deformer) const
{
    static const Space modelSpace;
    return deformer == noIndex        ? &modelSpace
           : m_deformers[deformer].on ? &m_deformers[deformer].space
                                      : nullptr;
}

/// Updates whether the node is on and whether it has changed, and returns true if both hold.
inline bool Poser::needsPosing(Node &node)
{
    const Node *parent = node.deformer == noIndex ? nullptr : &m_deformers[node.deformer];
    const bool on = node.enabled && m_mixer.isInRange(node.track)
                    && (node.part == noIndex || m_parts[node.part].on) && (!parent || parent->on);
    node.hasChanged = std::exchange(node.on, on) != on
                      || (on && ((parent && parent->hasChanged) || m_mixer.hasChanged(node.track)));
    return on && node.hasChanged;
}

inline Poser::Blend Poser::blend(const Track &track)
{
    const Vec2 *row = m_mixer.blendKeyforms(track, m_row.data());
    const int order = integerOrder(row[3].y, -anyOrder, anyOrder);
    if (!track.hasShapes())
        return {row, order};

    m_row[3].y = static_cast<float>(order);
    m_mixer.addShapes(track, m_row.data());
    if (m_list.rig->shapesMovePointsOnly)
        return {row, order};
    const int shapedOrder = integerOrder(m_row[3].y, 0, 1000);
    for (Vec2 &pair : std::span(m_row).first(headWidth))
        pair = {unitClamped(pair.x), unitClamped(pair.y)};
    return {row, shapedOrder};
}

/// Blends the node's keyforms, puts its look under its parent's, and maps its points to model units.
/// Returns its draw order.
inline int Poser::place(const Node &node, Head &look, std::span<Vec2> points, bool isMesh)
{
    static const DeformerState model{.look = {1, 1, 1, 1}};
    const DeformerState &parent = node.deformer == noIndex ? model : m_deformers[node.deformer];
    const Placing placing{parent.space,
                          parent.look.data(),
                          look.data(),
                          points,
                          isMesh && m_list.rig->canvas.yUp ? -1.0f : 1.0f,
                          isMesh && node.deformer != noIndex};
    const KeyformMixer::Mixture mixture = m_mixer.mixtureOf(node.track);
    if (mixture.picks.size() <= mostPicksAtOnce && !node.track.hasShapes()) {
        mixAndPlace(mixture, m_row.data(), placing);
        return integerOrder(m_row[3].y, -anyOrder, anyOrder);
    }
    static constexpr KeyformMixer::Pick whole{0, 1};
    const auto [row, order] = blend(node.track);
    mixAndPlace({row, {&whole, 1}, mixture.width}, m_row.data(), placing);
    return order;
}

void Poser::posePart(int index, float opacity)
{
    PartState &state = m_parts[index];
    if (needsPosing(state))
        state.order = blend(state.track).order;
    m_needsOrdering |= state.hasChanged;
    state.passedOpacity =
        unitClamped(opacity) * (state.part == noIndex ? 1 : m_parts[state.part].passedOpacity);
    if (!state.hasLayer)
        return;

    DrawList::State &layer = m_list.layers[index];
    const bool wasShown = layer.look.opacity > 0;
    layer.on = state.on;
    if (layer.on)
        layer.look = lookOf(&blend(state.layerTrack).row->x);
    layer.look.opacity = layer.on ? layer.look.opacity * state.passedOpacity : 0;
    m_needsOrdering |= wasShown != (layer.look.opacity > 0);
    state.passedOpacity = 1; // The layer has the opacity, which must not count twice.
}

inline void Poser::poseDeformer(DeformerState &state)
{
    const Deformer &deformer = *state.source;
    const Warp *warp = std::get_if<Warp>(&deformer.kind);
    const std::span grid =
        std::span(m_grids).subspan(state.firstPoint, warp ? state.track.width - pointsAtOnce : 0);
    place(state, state.look, grid, false);
    const Space &parent = *spaceOf(state.deformer);
    if (warp) {
        std::construct_at(&state.space, *warp, grid, parent); // A copy would stall the processor.
        return;
    }

    const auto &rotation = std::get<Rotation>(deformer.kind);
    RotationForm form = rotation.keyed.forms[m_mixer.lowerForm(state.track)]; // Flips are not blended.
    form.origin = m_row[headWidth];
    form.angle = m_row[headWidth + 1].x;
    form.scale = m_row[headWidth + 1].y;
    if (state.track.hasShapes()) {
        form.angle = std::clamp(form.angle, -3600.0f, 3600.0f);
        form.scale = std::clamp(form.scale, 0.0001f, 100.0f);
    }
    std::construct_at(&state.space, form, rotation.baseAngle, state.deformer == noIndex ? nullptr : &parent);
}

inline void Poser::poseMesh(int index)
{
    MeshState &state = m_meshes[index];
    const std::span vertices = std::span(state.isGlued ? m_unglued : m_list.vertices)
                                   .subspan(m_list.firstVertex[index], state.track.width - pointsAtOnce);
    Head head;
    const int order = place(state, head, vertices, true);
    m_needsOrdering |= std::exchange(state.order, order) != order;
    state.opacity = head[0];
    Look &look = m_list.meshes[index].look;
    std::copy_n(&head[1], 3, look.multiply.begin());
    std::copy_n(&head[4], 3, look.screen.begin());
}

/// Each glue acts on the result of the earlier ones, so if one has changed, all are applied again.
void Poser::applyGlues()
{
    const std::vector<Shared<Glue>> &glues = m_list.rig->glues;
    bool hasChanged = false;
    for (std::size_t i = 0; i < glues.size() && !hasChanged; ++i)
        hasChanged = m_mixer.hasChanged(m_glues[i]) || m_meshes[glues[i]->meshes[0]].hasChanged
                     || m_meshes[glues[i]->meshes[1]].hasChanged;
    if (!hasChanged)
        return;

    const std::vector<int> &first = m_list.firstVertex;
    for (std::size_t i = 0; i < m_meshes.size(); ++i) {
        if (m_meshes[i].isGlued)
            std::copy(m_unglued.begin() + first[i], m_unglued.begin() + first[i + 1],
                      m_list.vertices.begin() + first[i]);
    }
    for (std::size_t i = 0; i < glues.size(); ++i) {
        const auto [one, other] = glues[i]->meshes;
        if (!m_meshes[one].on || !m_meshes[other].on || !m_mixer.isInRange(m_glues[i]))
            continue;
        const float intensity = blend(m_glues[i]).row[0].x;
        for (const Glue::Pair &pair : glues[i]->pairs) {
            Vec2 &p = m_list.vertices[first[one] + pair.vertices[0]];
            Vec2 &q = m_list.vertices[first[other] + pair.vertices[1]];
            const Vec2 gap = q - p;
            p += gap * (intensity * pair.weights[0]);
            q += gap * (-intensity * pair.weights[1]);
        }
    }
}

void Poser::beginGroup(int index, int layer, bool hidden)
{
    const DrawGroup &group = m_list.rig->groups[index];
    const std::span keys = std::span(m_sortKeys).subspan(m_firstSortKey[index], group.items.size());
    for (auto &[order, place] : keys) {
        const DrawGroup::Item &item = group.items[place];
        const bool isMesh = item.group == noIndex;
        const bool on = isMesh ? m_list.meshes[item.index].on : m_parts[item.index].on;
        order = !on ? group.lowestOrder : isMesh ? m_meshes[item.index].order : m_parts[item.index].order;
    }
    // The last frame's order mostly still holds, so the few keys that are out of place are moved one by one.
    constexpr int mostMoves = 32;
    auto next = std::ranges::is_sorted_until(keys);
    for (int moves = 0; next != keys.end() && moves < mostMoves; ++moves) {
        std::rotate(std::upper_bound(keys.begin(), next, *next), next, next + 1);
        next = std::is_sorted_until(next, keys.end());
    }
    if (next != keys.end())
        std::ranges::sort(keys);
    m_visits.push_back(
        {m_firstSortKey[index], m_firstSortKey[index] + static_cast<int>(keys.size()), index, layer, hidden});
}

void Poser::orderSteps()
{
    const Rig &rig = *m_list.rig;
    m_list.steps.clear();
    if (!rig.groups.empty())
        beginGroup(0, noIndex, false);
    for (int number = 0; !m_visits.empty();) {
        Visit &visit = m_visits.back();
        if (visit.next == visit.end) {
            if (visit.layer != noIndex && !visit.hidden)
                m_list.steps.push_back({DrawList::Step::EndLayer, visit.layer});
            m_visits.pop_back();
            continue;
        }

        const DrawGroup::Item &item = rig.groups[visit.group].items[m_sortKeys[visit.next++].second];
        const bool isMesh = item.group == noIndex;
        if (!isMesh && !rig.parts[item.index]->offscreen) {
            beginGroup(item.group, noIndex, visit.hidden);
            continue;
        }
        DrawList::State &state = (isMesh ? m_list.meshes : m_list.layers)[item.index];
        state.renderOrder = number++;
        const bool hidden = visit.hidden || !(state.look.opacity > 0);
        if (!hidden)
            m_list.steps.push_back(
                {isMesh ? DrawList::Step::DrawMesh : DrawList::Step::BeginLayer, item.index});
        if (!isMesh)
            beginGroup(item.group, item.index, hidden);
    }
}

} // namespace furiko
