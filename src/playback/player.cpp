#include "furiko/playback/player.h"

#include "furiko/core/standard_parameters.h"
#include "furiko/physics/wiring.h"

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

/// A runtime's gaze stops just short of its target. The editor glides the rest of the way, so that
/// parameters come back to the very pose that the rigger set.
void follow(Gaze &gaze, Vec2 target, float seconds)
{
    constexpr float glideSpeed = 0.1f; // Per second.
    gaze.update(target, seconds);
    if (!gaze.hasReached(target) || target != Vec2{})
        return;
    const float distance = norm(gaze.position());
    const float step = glideSpeed * seconds;
    gaze.jumpTo(distance > step ? gaze.position() * (1 - step / distance) : Vec2{});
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
        m_breath.bind(table);
    }
    if (m_scene.parameters != earlier.parameters || m_scene.model != earlier.model)
        bindModel();

    Engine engine(m_scene.groupPointers(), table, m_scene.fps);
    engine.continueFrom(m_engine, earlierIndices(earlier, m_scene));
    m_engine = std::move(engine);
    m_rest = RestWatch(m_scene);
    bindWatchedGroup();
    if (m_recorder && m_recorder->table() != table)
        stopRecording();
    if (m_take) {
        const float time = takeTime();
        setTake(m_take->reader.take());
        seek(time);
    } else if (earlier.groups.empty() || !m_physicsOn) {
        still();
    }
    poseModel();
}

void Player::bindModel()
{
    const Shared<Model> model = m_scene.model.value_or(Model());
    m_animator = Animator(model);
    m_parts = PartSwitcher(*model->rig, model->partSets);
    m_partWishes.resize(model->rig->parts.size());
    m_poser = Poser(model->rig);

    m_eyelids = m_scene.parameters->indicesOf(model->eyeBlink);
    if (!m_eyelids.empty())
        return;
    for (const Standard eye : {Standard::EyeLOpen, Standard::EyeROpen}) {
        if (const std::optional<int> index = indexOf(*m_scene.parameters, eye))
            m_eyelids.push_back(*index);
    }
}

void Player::clear()
{
    const Player earlier = std::exchange(*this, {});
    m_physicsOn = earlier.m_physicsOn;
    m_idleOn = earlier.m_idleOn;
    m_posing = earlier.m_posing;
}

void Player::advance(float seconds)
{
    if (m_posing) {
        poseModel();
        return;
    }
    if (m_take)
        advanceTake(seconds);
    else
        advanceLive(seconds);
    m_parts.advance(m_partWishes, !m_paused ? seconds : m_take ? std::numeric_limits<float>::max() : 0);
    poseModel();
    m_rest.note(m_scene, m_engine, m_values, seconds);
}

void Player::advanceLive(float seconds)
{
    m_animator.advanceExpressions(seconds);
    if (!m_frozen)
        follow(m_pull, m_pullTarget, seconds);
    if (!m_paused) {
        follow(m_gaze, m_gazeTarget, seconds);
        m_animator.advanceMotions(seconds);
        m_blink.advance(m_idleOn ? seconds : 0);
        m_breath.advance(m_idleOn ? seconds : 0);
    }
    composePose();
    if (m_recorder && !m_frozen)
        m_recorder->add(static_cast<float>(m_recordedSeconds += seconds), m_values);

    if (m_physicsOn && m_frozen) {
        m_engine.writeOutputs(m_values);
    } else if (m_physicsOn) {
        m_engine.play(m_values, seconds);
        if (m_watched)
            m_reach.record(m_engine, *m_watched);
    }
}

void Player::composePose()
{
    std::ranges::copy(m_pose, m_values.begin());
    std::ranges::copy(m_parts.restingWishes(), m_partWishes.begin());
    m_animator.applyMotions(m_values, m_partWishes);
    if (m_idleOn && !m_animator.movesEyelids()) {
        for (const int eyelid : m_eyelids)
            m_values[eyelid] = (*m_scene.parameters)[eyelid].clamped(m_values[eyelid] * m_blink.openness());
    }
    m_animator.applyExpressions(m_values);
    m_steering.look(m_values, m_gaze.position() + m_pull.position());
    m_steering.pullOthers(m_values, m_pull.position().x);
    if (m_idleOn)
        m_breath.apply(m_values);
}

void Player::poseModel()
{
    if (m_posing)
        std::ranges::copy(m_pose, m_values.begin());
    if (m_scene.model)
        m_poser.pose(m_values, m_parts.opacities());
}

bool Player::isAtRest() const
{
    const bool animated = m_take || m_recorder || m_idleOn || m_animator.isMoving() || m_parts.isFading();
    return m_posing
           || ((m_paused || !animated) && (m_take || !m_animator.isChangingExpression())
               && m_rest.isAtRest());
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
    m_idleOn = on;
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
    m_animator.playMotion(index);
    setPaused(false);
}

void Player::showExpression(std::optional<int> index)
{
    setTake({});
    m_animator.showExpression(index);
    m_rest.wake();
}

void Player::lookAt(Vec2 target)
{
    if (std::exchange(m_gazeTarget, target) != target && !m_paused)
        m_rest.wake();
}

void Player::pull(Vec2 target)
{
    if (std::exchange(m_pullTarget, target) == target)
        return;
    m_frozen = false;
    m_rest.wake();
}

void Player::still()
{
    if (m_take) {
        replayTake();
        return;
    }
    if (m_pullTarget == Vec2{})
        m_pull.jumpTo({});
    composePose();
    m_engine.stabilize(m_values);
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
    m_steering = Steering(*m_scene.parameters, pulled);
    if (segments != m_reach.segmentCount())
        m_reach = Reach(segments);
}

} // namespace furiko
