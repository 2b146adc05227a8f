#include "suggest/swing_candidates.h"

#include "furiko/core/standard_parameters.h"
#include "furiko/document/movers.h"
#include "furiko/document/vts.h"
#include "furiko/model/motion.h"

#include <algorithm>

namespace furiko {
namespace {

bool hasAnyOf(const Words &words, std::initializer_list<const char *> wanted)
{
    return std::ranges::any_of(wanted, [&](const char *word) { return words.things.contains(word); });
}

/// Returns the parameters that something else sets or reads: a group, a tracker, a blink or an expression.
std::set<std::string> takenParameters(const Document &document)
{
    const Model &model = *document.loadedModel();
    std::set<std::string> taken(model.eyeBlink.begin(), model.eyeBlink.end());
    taken.insert(model.lipSync.begin(), model.lipSync.end());
    for (const Shared<GroupEntry> &entry : document.groups)
        std::ranges::copy(entry->group->parameters(), std::inserter(taken, taken.end()));
    for (const VtsSettings settings = vtsOf(document); const Mapping &mapping : *settings.mappings)
        taken.insert(mapping.output);
    for (const Shared<Expression> &expression : model.expressions) {
        for (const Expression::Change &change : expression->changes) {
            if (change.value != (change.blend == Expression::Blend::Multiply ? 1 : 0))
                taken.insert(change.parameter);
        }
    }
    for (const Parameter &parameter : *document.parameters) {
        if (const std::optional<Standard> standard = standardOf(parameter.id);
            standard && standard <= Standard::Breath)
            taken.insert(parameter.id);
    }
    return taken;
}

/// Returns, for each parameter, whether it has keyforms on a mesh or a warp.
std::vector<bool> bendingParameters(const Rig &rig)
{
    std::vector<bool> bends(rig.parameters.size());
    const auto note = [&](const auto &keyed) {
        for (const Axis &axis : keyed.axes)
            bends[axis.parameter] = true;
        for (const auto &shape : keyed.shapes)
            bends[shape.axis.parameter] = true;
    };
    for (const Shared<Mesh> &mesh : rig.meshes)
        note(mesh->keyed);
    for (const Shared<Deformer> &deformer : rig.deformers) {
        if (const Warp *warp = std::get_if<Warp>(&deformer->kind))
            note(warp->keyed);
    }
    return bends;
}

/// Judges parameters by their names, and by what they do to the picture.
class CandidateReader
{
public:
    CandidateReader(const Document &document, LockFinder &finder)
        : m_table(*document.parameters)
        , m_finder(finder)
        , m_influence(finder.rig())
        , m_face(meshesOfTheFace(m_table, m_influence))
        , m_bends(bendingParameters(finder.rig()))
        , m_figure(finder.figure())
        , m_shownCount(std::ranges::count_if(
              finder.rest().meshes, [](const DrawList::State &state) { return state.look.opacity > 0; }))
    {}

    /// Returns nothing for a parameter that is surely no swing.
    std::optional<SwingCandidate> read(int index)
    {
        constexpr float offMiddle = 0.05f;
        const Parameter &parameter = m_table[index];
        SwingCandidate candidate{index, meaningOf(parameter.id + ' ' + parameter.name)};
        const bool isCentred =
            std::abs(parameter.defaultValue - parameter.middle()) <= offMiddle * parameter.halfRange();
        if (!isCentred || m_finder.rig().parameters[index].repeats || m_influence.meshesOf(index).empty()
            || (!candidate.words.saysSwing && m_finder.swayOf(index).changesLook))
            return std::nullopt;
        std::optional<Lock> lock = m_finder.lockOf({&index, 1});
        if (!lock)
            return std::nullopt;

        candidate.lock = std::move(*lock);
        candidate.onlyTurns = !m_bends[index];
        candidate.isOnHead =
            std::ranges::any_of(std::array{Standard::AngleX, Standard::AngleZ},
                                [&](Standard angle) { return carries(angle, candidate.lock); });
        findDirection(candidate);
        const Realm realm = realmOf(candidate.words);
        candidate.kind = realm == Realm::Face                               ? GroupKind::FaceEffect
                         : realm == Realm::Trunk && isSecondCopy(parameter) ? GroupKind::BodyFollow
                                                                            : GroupKind::Swing;
        return candidate;
    }

    /// Returns what the names say, if they are clear.
    std::optional<bool> isSwingByName(const SwingCandidate &candidate) const
    {
        const Words &words = candidate.words;
        if (words.saysSwing || candidate.kind == GroupKind::BodyFollow)
            return true;
        if (hasAnyOf(words, {"form", "size", "scale", "color", "position", "change", "switch", "toggle", "on",
                             "off", "all", "base", "effect", "light", "smile", "open", "length", "order"}))
            return false;
        if (const Realm realm = realmOf(words); realm != Realm::Unknown)
            return realm == Realm::Hanging && m_finder.rest().meshes[candidate.lock.tipMesh].look.opacity > 0;
        return std::nullopt;
    }

    /// A swing bends a small part of the figure that is held at one end. Limbs turn on a few joints, and end
    /// on the floor or at the figure's side.
    bool isSwingByShape(std::span<const SwingCandidate> chain) const
    {
        constexpr std::size_t mostJointsOfLimb = 3;
        constexpr float floorShare = 0.9f, outerShare = 0.33f,
                        shortLock = 0.025f; // These are shares of the figure.
        const SwingCandidate &top = chain.front();
        const Lock &lock = top.lock;
        const auto onFace = std::ranges::count_if(
            lock.meshes, [&](int mesh) { return std::ranges::binary_search(m_face, mesh); });
        if (onFace > 0 || m_finder.rest().meshes[lock.tipMesh].look.opacity == 0
            || 4 * std::ssize(lock.meshes) > m_shownCount + 8)
            return false;
        if (chain.size() > mostJointsOfLimb)
            return true;
        const float length = lock.length() / m_figure.size().y;
        if (top.isOnHead)
            return !looksLikeBrow(lock);

        const Vec2 tip = m_figure.sharesOf(lock.tip);
        const bool isOnBody = carries(Standard::BodyAngleX, lock) || carries(Standard::BodyAngleZ, lock);
        const bool hangs = lock.tip.y - lock.root.y > lock.length() / 2
                           || (!top.isSideways && std::abs(tip.x - 0.5f) < 0.15f);
        const bool endsInHand = std::abs(tip.x - 0.5f) > outerShare && lock.meshes.size() > 2;
        const bool isJointed =
            (top.onlyTurns && length > 2 * shortLock) || (carriesJoint(top) && length > 5 * shortLock);
        return isOnBody && lock.isAnchored && hangs && !endsInHand && !isJointed && tip.y < floorShare;
    }

    /// Returns whether `lower` bends the end of what `upper` bends, the same way.
    bool continues(const SwingCandidate &upper, const SwingCandidate &lower)
    {
        constexpr float mostlyShared = 0.8f, parallel = 0.7f;
        const auto wordsOf = [](Words words) { // Numbers and places tell the links apart.
            std::erase_if(words.marks, [](const std::string &mark) { return mark.front() <= '9'; });
            for (const char *place : {"tip", "upper", "lower", "root", "mid", "middle", "a", "b", "c", "d"})
                words.things.erase(place);
            return std::pair(words.things, words.marks);
        };
        if (upper.kind != GroupKind::Swing || lower.kind != GroupKind::Swing
            || (!upper.onlyTurns && upper.isSideways != lower.isSideways)
            || wordsOf(upper.words) != wordsOf(lower.words))
            return false;
        // Without names, only a row of joints or neighbours in the list can be told from a lock within a
        // larger swing.
        if (realmOf(upper.words) != Realm::Hanging && !(upper.onlyTurns && lower.onlyTurns)
            && lower.parameter != upper.parameter + 1)
            return false;

        const std::vector<Sway::Move> &above = m_finder.swayOf(upper.parameter).moves,
                                      &below = m_finder.swayOf(lower.parameter).moves;
        float all = 0, shared = 0, alike = 0;
        for (auto other = above.begin(); const Sway::Move &move : below) {
            other = std::ranges::lower_bound(other, above.end(), move.vertex, {}, &Sway::Move::vertex);
            all += norm(move.by);
            if (other != above.end() && other->vertex == move.vertex) {
                shared += norm(move.by);
                alike += std::abs(dot(move.by, other->by)) / norm(other->by);
            }
        }
        return shared > mostlyShared * all && (upper.onlyTurns || alike > parallel * shared);
    }

    /// Returns how much of the art a parameter moves, which is less for each link toward a tip.
    float breadthOf(const SwingCandidate &candidate)
    {
        const std::vector<Sway::Move> &moves = m_finder.swayOf(candidate.parameter).moves;
        const float farthest = norm(candidate.lock.slopes.front());
        float sum = 0;
        for (const Sway::Move &move : moves)
            sum += 1 + norm(move.by) / farthest;
        return sum;
    }

private:
    Vec2 moveOf(Standard standard, int vertex) const
    {
        const std::optional<int> index = indexOf(m_table, standard);
        const Sway::Move *move =
            index ? findIn(m_finder.swayOf(*index).moves, vertex, &Sway::Move::vertex) : nullptr;
        return move ? move->by : Vec2();
    }

    bool carries(Standard standard, const Lock &lock) const
    {
        return std::max(norm(moveOf(standard, lock.rootVertex)), norm(moveOf(standard, lock.tipVertex)))
               > 0.001f * m_figure.size().y;
    }

    /// An output goes negative when its input rises. So the art trails if a rise of its parameter moves it as
    /// a rise of the input does.
    void findDirection(SwingCandidate &candidate) const
    {
        Vec2 net;
        float all = 0;
        for (const Sway::Move &move : m_finder.swayOf(candidate.parameter).moves) {
            net += move.by;
            all += norm(move.by);
        }
        const Words &words = candidate.words;
        const bool isNamedVertical = words.things.contains("fluffy") || words.marks.contains("y");
        candidate.isSideways = !isNamedVertical
                               && (words.marks.contains("x") || standardOf(m_table[candidate.parameter].id)
                                   || std::abs(net.x) > all / 3);
        const float carried =
            moveOf(candidate.isOnHead ? Standard::AngleX : Standard::BodyAngleX, candidate.lock.rootVertex).x;
        const bool isCarriedLeft = carried < -0.004f * m_figure.size().y;
        candidate.isReversed = candidate.isSideways ? (net.x < 0) != isCarriedLeft : net.y > 0.25f * all;
    }

    /// Riggers add "ParamBodyAngleX2" beside "ParamBodyAngleX" for physics to drive.
    bool isSecondCopy(const Parameter &parameter) const
    {
        std::string_view id = parameter.id;
        if (!id.ends_with('2'))
            return false;
        id.remove_suffix(id.ends_with("_2") ? 2 : 1);
        return m_table.contains(std::string(id));
    }

    /// A brow, a nose or a blush is small and near the eyes, and either is flat or moves as a whole.
    bool looksLikeBrow(const Lock &lock) const
    {
        Box face, own;
        for (const int mesh : m_face)
            face.include(m_finder.rest().meshes[mesh].look.opacity > 0 ? m_finder.rest().verticesOf(mesh)
                                                                       : std::span<const Vec2>());
        for (const int mesh : lock.meshes)
            own.include(m_finder.rest().verticesOf(mesh));
        const Box around = face.grown({face.size().x / 8, face.size().y});
        return !face.isEmpty() && around.contains(own.min) && around.contains(own.max)
               && (!lock.isAnchored || (own.size().x < 0.6f * face.size().x && own.size().y < own.size().x));
    }

    /// A shoulder or a hip moves a limb, which has joints of its own.
    bool carriesJoint(const SwingCandidate &candidate) const
    {
        return std::ranges::any_of(candidate.lock.meshes, [&](int mesh) {
            return std::ranges::any_of(m_influence.parametersOf(mesh), [&](int other) {
                return !m_bends[other]
                       && m_influence.meshesOf(other).size()
                              <= m_influence.meshesOf(candidate.parameter).size();
            });
        });
    }

    const ParameterTable &m_table;
    LockFinder &m_finder;
    Influence m_influence;
    std::vector<int> m_face;
    std::vector<bool> m_bends;
    Box m_figure;
    std::ptrdiff_t m_shownCount;
};

} // namespace

std::vector<std::vector<SwingCandidate>> findSwingChains(const Document &document, LockFinder &finder,
                                                         Progress &progress)
{
    const std::set<std::string> taken = takenParameters(document);
    CandidateReader reader(document, finder);
    std::multimap<float, SwingCandidate, std::greater<>> broadestFirst;
    for (int index = 0; index < document.parameters->size(); ++index) {
        progress.report(0.5 * index / document.parameters->size());
        std::optional<SwingCandidate> candidate =
            taken.contains((*document.parameters)[index].id) ? std::nullopt : reader.read(index);
        if (candidate && reader.isSwingByName(*candidate) != false)
            broadestFirst.emplace(reader.breadthOf(*candidate), *candidate);
    }

    std::vector<std::vector<SwingCandidate>> chains;
    for (const auto &entry : broadestFirst) {
        const SwingCandidate &link = entry.second;
        const auto chain =
            std::find_if(chains.rbegin(), chains.rend(), [&](const std::vector<SwingCandidate> &own) {
                return reader.continues(own.back(), link);
            });
        (chain == chains.rend() ? chains.emplace_back() : *chain).push_back(link);
    }
    std::erase_if(chains, [&](const std::vector<SwingCandidate> &chain) {
        return !reader.isSwingByName(chain.front()) && !reader.isSwingByShape(chain);
    });

    for (std::vector<SwingCandidate> &chain : chains) {
        // Bends of one warp may all move the same art. Riggers list those from the root on.
        if (std::ranges::none_of(chain, &SwingCandidate::onlyTurns))
            std::ranges::sort(chain, {}, [](const SwingCandidate &link) {
                return std::pair(link.words.things.contains("tip"), link.parameter);
            });
        // A link that moves the tip against the top one is reversed against that.
        for (SwingCandidate &link : std::span(chain).subspan(1))
            link.isReversed = chain.front().isReversed
                              != (dot(link.lock.slopes.front(), chain.front().lock.slopes.front()) < 0);
    }
    std::ranges::sort(chains, {}, [](const std::vector<SwingCandidate> &chain) {
        return std::pair(chain.front().kind != GroupKind::BodyFollow, chain.front().parameter);
    });
    return chains;
}

} // namespace furiko
