#include "furiko/playback/player.h"

#include "furiko/model/face_take.h"
#include "furiko/physics/wiring.h"

#include "furiko/playback/take_playing.h"
#include <unordered_map>
#include <utility>

namespace furiko {

namespace {

std::vector<float> carriedPose(const ParameterTable &from, std::span<const float> pose,
                               const ParameterTable &to)
{
    std::vector<float> result = to.defaultPose();
    for (int i = 0; i < from.size(); ++i) {
        const std::optional<int> index = to.indexOf(from[i].id);
        if (index && pose[i] != from[i].defaultValue)
            result[*index] = to[*index].clamped(pose[i]);
    }
    return result;
}

std::vector<int> earlierIndices(const Scene &earlier, const Scene &scene)
{
    std::unordered_map<GroupKey, int> indices;
    for (int i = 0; i < std::ssize(earlier.groups); ++i)
        indices.emplace(earlier.groups[i].key, i);
    std::vector<int> result;
    for (const Scene::Entry &entry : scene.groups) {
        const auto it = indices.find(entry.key);
        result.push_back(it == indices.end() ? -1 : it->second);
    }
    return result;
}

} // namespace

void Player::load(Scene scene)
{
    if (scene == m_scene)
        return;
    const Scene earlier = std::exchange(m_scene, std::move(scene));
    const ParameterTable &table = *m_scene.parameters;

    if (m_scene.parameters != earlier.parameters) {
        m_pose = carriedPose(*earlier.parameters, m_pose, table);
        m_values = m_pose;
    }
    if (m_scene.parameters != earlier.parameters || m_scene.model != earlier.model) {
        const Shared<Model> model = m_scene.model.value_or(Model());
        const Shared<Model> before = earlier.model.value_or(Model());
        m_live.bindModel(m_scene.parameters, model);
        if (!model->rig.sharesWith(before->rig) || model->partSets != before->partSets) {
            m_model = PosedModel(*model);
            m_twin.reset();
        }
        if (m_scene.parameters != earlier.parameters)
            m_twin.reset();
    }
    m_model.setPartOpacityRule(m_scene.partOpacityRule);

    if (std::tie(m_scene.parameters, m_scene.mappings, m_scene.isVts, m_scene.idleMotion)
        != std::tie(earlier.parameters, earlier.mappings, earlier.isVts, earlier.idleMotion))
        m_live.bindMappings(m_scene);

    Engine engine(m_scene.groupPointers(), table, m_scene.fps);
    engine.continueFrom(m_engine, earlierIndices(earlier, m_scene));
    m_engine = std::move(engine);
    m_rest = RestWatch(m_scene);
    bindWatchedGroup();
    if (m_recorder && !recordsFace() && m_recorder->table() != table)
        stopRecording();
    if (m_playhead && m_playhead->swing() && m_scene.parameters == earlier.parameters) {
        setBakedTake(Shared(m_playhead->reader().take()), Shared(*m_playhead->swing()),
                     m_playhead->repeated());
    } else if (m_playhead) {
        const float time = takeTime();
        setTake(m_playhead->reader().take());
        seek(time);
    } else if (earlier.groups.empty() || !m_physicsOn) {
        still();
    }
    poseModel();
}

void Player::loadTwin(std::optional<Scene> scene)
{
    if (!scene || scene->parameters != m_scene.parameters)
        return m_twin.reset();
    if (m_twin && m_twin->scene == *scene)
        return;
    Engine engine(scene->groupPointers(), *scene->parameters, scene->fps);
    engine.continueFrom(m_twin ? m_twin->engine : m_engine,
                        earlierIndices(m_twin ? m_twin->scene : m_scene, *scene));
    const RestWatch rest(*scene);
    m_twin = Twin{std::move(*scene), std::move(engine), Poser(drawList().rig), m_values, rest};
    replayTake();
    poseModel();
}

std::tuple<const Group *, const Engine *, int> Player::twinOf(GroupKey key) const
{
    const std::optional<int> index = m_twin ? m_twin->scene.indexOf(key) : std::nullopt;
    if (!index)
        return {};
    return {&*m_twin->scene.groups[*index].group, &m_twin->engine, *index};
}

void Player::clear()
{
    const Player earlier = std::exchange(*this, {});
    m_physicsOn = earlier.m_physicsOn;
    m_live.setIdleOn(earlier.idleOn());
    m_posing = earlier.m_posing;
}

void Player::advance(float seconds)
{
    if (m_posing) {
        poseModel();
        return;
    }
    if (m_playhead)
        playTake(m_playhead->advance(m_paused ? 0 : seconds));
    else
        advanceLive(seconds);
    m_model.fadeParts(!m_paused ? seconds : m_playhead ? std::numeric_limits<float>::max() : 0);
    poseModel();
    m_rest.note(m_scene, m_engine, m_values, seconds);
    if (m_twin)
        m_twin->rest.note(m_twin->scene, m_twin->engine, m_twin->values, seconds);
}

void Player::advanceLive(float seconds)
{
    m_live.animator().advanceExpressions(seconds);
    if (!m_frozen)
        m_live.advancePull(seconds);
    if (!m_paused)
        m_live.advanceUnpaused(seconds);
    composePose();
    if (m_recorder && !m_frozen)
        recordFrame(static_cast<float>(m_recordedSeconds += seconds));

    if (m_physicsOn && m_twin)
        m_frozen ? m_twin->engine.writeOutputs(m_twin->values) : m_twin->engine.play(m_twin->values, seconds);
    if (m_physicsOn && m_frozen) {
        m_engine.writeOutputs(m_values);
    } else if (m_physicsOn) {
        m_engine.play(m_values, seconds);
        if (m_watched && m_grabbed) {
            constexpr float followingSeconds = 0.04f;
            const float rate = (*m_grabbed - m_heldBend) / std::max(followingSeconds, seconds);
            m_engine.hold(*m_watched, m_heldBend += rate * seconds, rate);
            m_engine.writeOutputs(m_values);
        } else if (m_watched) {
            m_reach.record(m_engine, *m_watched);
        }
    }
}

void Player::composePose()
{
    std::ranges::copy(m_pose, m_values.begin());
    m_live.apply(m_values, m_model.freshPartWishes());
    if (m_backing)
        m_backing->apply(m_backingStart + static_cast<float>(m_recordedSeconds), m_values);
    m_model.setOpacity(m_posing ? 1 : animator().modelOpacity());
    if (m_twin)
        std::ranges::copy(m_values, m_twin->values.begin());
}

void Player::poseModel()
{
    if (m_posing)
        std::ranges::copy(m_pose, m_values.begin());
    if (m_scene.model)
        m_model.pose(m_values);
    if (m_scene.model && m_twin)
        m_model.pose(m_posing || !m_physicsOn ? m_values : m_twin->values, m_twin->poser);
}

bool Player::isAtRest() const
{
    const bool animated = m_grabbed || m_playhead || m_recorder || m_live.isTracking() || idleOn()
                          || animator().isMoving() || m_model.parts().isFading();
    return m_posing
           || ((m_paused || !animated) && (m_playhead || !animator().isChangingExpression())
               && m_rest.isAtRest() && (!m_twin || m_twin->rest.isAtRest()));
}

void Player::setPose(int parameter, float value)
{
    m_pose[parameter] = (*m_scene.parameters)[parameter].clamped(value);
    replayTake();
    if (m_posing)
        poseModel();
    m_frozen = false;
    m_rest.wake();
}

void Player::resetPose()
{
    m_pose = m_scene.parameters->defaultPose();
    replayTake();
    if (m_posing)
        poseModel();
    m_frozen = false;
    m_rest.wake();
}

void Player::setPosing(bool posing)
{
    if (std::exchange(m_posing, posing) != posing)
        still();
    poseModel();
}

void Player::setPhysicsOn(bool on)
{
    if (std::exchange(m_physicsOn, on) != on)
        still();
}

void Player::setIdleOn(bool on)
{
    m_live.setIdleOn(on);
    m_rest.wake();
}

void Player::setPaused(bool paused)
{
    m_paused = m_frozen = paused;
    m_rest.wake();
}

void Player::stepFrame(float seconds)
{
    setPaused(false);
    advance(seconds);
    setPaused(true);
}

void Player::playMotion(std::optional<int> index)
{
    setTake({});
    m_live.animator().playMotion(index);
    setPaused(false);
}

void Player::showExpression(std::optional<int> index)
{
    setTake({});
    m_live.animator().showExpression(index);
    m_rest.wake();
}

void Player::setTake(std::optional<Shared<Take>> take)
{
    if (take) {
        stopRecording();
        m_playhead.emplace(*take, m_scene);
        replayTake();
    } else if (std::exchange(m_playhead, std::nullopt)) {
        still();
    }
}

void Player::setBakedTake(const Shared<Take> &take, const Shared<BakedSwing> &swing,
                          std::optional<TimeSpan> part)
{
    const float time = takeTime();
    stopRecording();
    m_playhead.emplace(take, m_scene, swing);
    m_playhead->repeatOnly(part);
    seek(time);
}

void Player::seek(float time)
{
    if (!m_playhead)
        return;
    playTake(m_playhead->seek(time));
    m_rest.wake();
}

void Player::replayTake()
{
    if (!m_playhead)
        return;
    playTake(m_playhead->replay());
    m_rest.wake();
}

void Player::playTake(Playhead::Frames frames)
{
    const TakeReader &reader = m_playhead->reader();
    if (const std::optional<Shared<BakedSwing>> &swing = m_playhead->swing()) {
        std::ranges::copy(m_pose, m_values.begin());
        reader.apply(takeTime(), m_values);
        if (m_physicsOn)
            (*swing)->apply(takeTime(), m_values);
        if (m_twin)
            std::ranges::copy(m_values, m_twin->values.begin());
    }
    for (int frame = frames.first; frame <= frames.last && !m_playhead->swing(); ++frame) {
        std::ranges::copy(m_pose, m_values.begin());
        if (!m_physicsOn) {
            reader.apply(m_playhead->clock().timeOf(frame), m_values);
            continue;
        }
        playTakeFrame(reader, m_playhead->clock(), frame, m_engine, m_values);
        if (m_twin) {
            std::ranges::copy(m_pose, m_twin->values.begin());
            playTakeFrame(reader, m_playhead->clock(), frame, m_twin->engine, m_twin->values);
        }
        if (m_watched)
            m_reach.record(m_engine, *m_watched);
    }
    reader.applyToParts(takeTime(), m_model.freshPartWishes());
    m_model.setOpacity(m_posing ? 1 : reader.modelOpacityAt(takeTime()));
}

void Player::startRecording()
{
    setTake({});
    setPaused(false);
    m_recordedSeconds = 0;
    composePose();
    m_recordsFace = m_live.face() && !m_backing;
    m_recorder.emplace(m_recordsFace ? recordedInputsOf(m_lastFace) : m_scene.parameters);
    recordFrame(0);
}

void Player::startRecordingOver(const Shared<Take> &backing, float from)
{
    m_backing.emplace(backing, *m_scene.parameters);
    m_backingStart = from;
    startRecording();
}

void Player::stopRecording()
{
    m_recorder.reset();
    m_backing.reset();
}

/// A face that is lost meanwhile is held as it was last seen.
void Player::recordFrame(float time)
{
    if (m_recordsFace)
        addFace(*m_recorder, time, m_lastFace);
    else
        m_recorder->add(time, m_values);
}

void Player::setFace(const std::optional<Face> &face)
{
    m_live.setFace(face);
    m_lastFace = face.value_or(m_lastFace);
}

void Player::lookAt(Vec2 target)
{
    if (m_live.lookAt(target) && !m_paused)
        m_rest.wake();
}

void Player::pull(Vec2 target)
{
    if (!m_live.pull(target))
        return;
    m_frozen = false;
    m_rest.wake();
}

void Player::grab(std::optional<float> bend)
{
    m_heldBend = std::exchange(m_grabbed, bend) ? m_heldBend : 0;
    m_frozen = false;
    m_rest.wake();
}

void Player::still()
{
    if (m_playhead) {
        replayTake();
        return;
    }
    m_live.dropReleasedPull();
    composePose();
    m_engine.stabilize(m_values);
    if (m_twin)
        m_twin->engine.stabilize(m_twin->values);
    if (!m_physicsOn)
        composePose();
    poseModel();
    m_rest.wake();
}

void Player::watch(std::optional<GroupKey> key)
{
    if (std::exchange(m_watchedKey, key) == key)
        return;
    m_reach = Reach();
    bindWatchedGroup();
    replayTake();
}

void Player::resetReach()
{
    m_reach = Reach(m_reach.segmentCount());
}

void Player::bindWatchedGroup()
{
    m_watched = m_watchedKey ? m_scene.indexOf(*m_watchedKey) : std::nullopt;
    std::vector<std::string> pulled;
    int segments = 0;
    if (m_watched) {
        pulled = hostInputs(m_scene.groupPointers(), *m_watched);
        segments = m_scene.groups[*m_watched].group->segmentCount();
    }
    m_live.bindPull(pulled);
    if (segments != m_reach.segmentCount())
        m_reach = Reach(segments);
}

} // namespace furiko
