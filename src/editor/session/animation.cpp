#include "session/animation.h"

#include "session/playback.h"

namespace furiko {

Animation::Animation(Session &session, Playback &playback, TakeSelector &takes)
    : m_session(session)
    , m_playback(playback)
    , m_takes(takes)
{
    connect(&takes, &TakeSelector::changed, this, &Animation::follow);
    connect(&session, &Session::stageChanged, this, &Animation::followMode);
    connect(&session, &Session::documentReplaced, this, [this] { m_animates = false; });
}

void Animation::follow()
{
    const std::optional<TakeEntry> &entry = m_takes.current();
    const bool isEdited =
        m_session.mode() == Mode::Animate && entry && entry->source != TakeSource::TestMotion;
    m_motion =
        isEdited ? std::optional(takeAt(m_session.document(), entry->source, entry->index)) : std::nullopt;
    if (m_session.mode() == Mode::Animate)
        emit changed();
}

/// A motion is shown as a runtime plays it, so the sliders go back to their defaults.
void Animation::followMode()
{
    if (std::exchange(m_animates, m_session.mode() == Mode::Animate) == (m_session.mode() == Mode::Animate))
        return;
    if (m_animates && !m_playback.player().recorder()) {
        m_playback.control()->resetPose();
        const Document &document = m_session.document();
        const bool hasOwn = document.loadedModel() && !document.loadedModel()->motions.empty();
        const TakeEntry *first =
            findIn(m_takes.entries(), hasOwn ? TakeSource::Model : TakeSource::Project, &TakeEntry::source);
        if (!m_takes.current() || m_takes.current()->source == TakeSource::TestMotion)
            m_takes.play(first ? std::optional(*first) : std::nullopt);
    }
    follow();
    emit changed();
}

KeyIds Animation::keys() const
{
    const KeyIds &selected = m_session.keySelection().keys;
    KeyIds present;
    if (!motion() || selected.empty())
        return present;
    for (const Curve &curve : motion()->curves) {
        for (const CurveKey &key : curve.keys) {
            if (selected.contains(key.id))
                present.insert(present.end(), key.id);
        }
    }
    return present;
}

float Animation::time() const
{
    return motion() ? motion()->frameTimeAt(m_playback.player().takeTime()) : 0;
}

void Animation::seek(float time)
{
    if (!motion())
        return;
    m_playback.control()->seek(motion()->frameTimeAt(std::clamp(time, 0.0f, motion()->duration)));
    m_playback.control()->setPaused(true);
}

void Animation::stepFrames(int frames)
{
    if (motion())
        seek(time() + static_cast<float>(frames) / std::max(motion()->fps, 1.0f));
}

std::optional<float> Animation::neighbouringKey(bool isLater) const
{
    if (!motion())
        return std::nullopt;
    const std::vector<CurveName> &rows = m_session.keySelection().rows;
    const float now = time(), sign = isLater ? 1 : -1;
    std::optional<float> nearest;
    for (const Curve &curve : motion()->curves) {
        if (!rows.empty() && !findIn(rows, CurveName::of(curve)))
            continue;
        for (const CurveKey &key : curve.keys) {
            const float own = key.point.x;
            if (sign * (own - now) > 0.5f / std::max(motion()->fps, 1.0f) && own <= motion()->duration
                && (!nearest || sign * own < sign * *nearest))
                nearest = own;
        }
    }
    return nearest;
}

void Animation::setValues(const NamedValues &values, bool isDragged)
{
    if (!motion()) {
        for (const auto &[id, value] : values) {
            if (const std::optional<int> index = m_playback.player().scene().parameters->indexOf(id))
                m_playback.control()->setPose(*index, value);
        }
        return;
    }
    seek(time());
    const SetKeys command{m_takes.choice(), time(), values};
    const auto select = [this](const KeyIds &keys) { m_session.selectKeys(keys); };
    isDragged ? m_session.preview(command, onDone<SetKeys>(select)) : m_session.run(command, select);
}

void Animation::keyRows(std::span<const CurveName> rows, float time)
{
    if (!motion() || rows.empty())
        return;
    SetKeys command{.time = time};
    for (const CurveName &row : rows) {
        const Curve *curve = motion()->curve(row);
        const float value = curve ? curve->valueAt(time, motion()->restrictedBeziers)
                                  : restingValueOf(m_session.document(), row);
        if (row.target == Curve::Target::PartOpacity)
            command.parts[row.id] = rows.size() > 1 ? value : value > 0.5f ? 0.0f : 1.0f;
        else
            (row.target == Curve::Target::Model ? command.model : command.values)[row.id] = value;
    }
    edit(command, [this](const KeyIds &keys) { m_session.selectKeys(keys); });
}

} // namespace furiko
