#include "animate/animate_actions.h"

#include "actions/action_registry.h"
#include "app/settings.h"
#include "look/text.h"
#include "session/playback.h"
#include "widgets/dialogs.h"

#include <QMenu>

namespace furiko {

AnimateActions::AnimateActions(ActionRegistry &actions, Animation &animation, QWidget *window)
    : QObject(window)
    , m_actions(actions)
    , m_animation(animation)
    , m_session(animation.session())
    , m_window(window)
{
    addMotionActions();
    addEasings();
    addKeyActions();
    addTimeActions();
    connect(&animation, &Animation::changed, this, &AnimateActions::refresh);
    connect(&m_session, &Session::keySelectionChanged, this, &AnimateActions::refresh);
    connect(&m_session, &Session::historyChanged, this, &AnimateActions::refresh);
    refresh();
}

/// Adds an action that needs a motion to edit.
QAction *AnimateActions::add(const char *id, const QString &text, const char *keys, const char *iconName,
                             const std::function<void()> &act)
{
    QAction *action = m_actions.add(id, text, keys ? QList{QKeySequence(keys)} : QList<QKeySequence>(),
                                    iconName, ShortcutScope::Animate);
    connect(action, &QAction::triggered, this, act);
    m_needMotion << action;
    return action;
}

void AnimateActions::addMotion(const AddMotion &command)
{
    m_session.run(command, [this, isEmpty = command.ready == ReadyMotion::Empty](const std::string &name) {
        m_session.setMode(Mode::Animate);
        m_animation.playback().control()->resetPose();
        const MotionPlace place = *findMotion(m_session.committed(), name);
        m_animation.takes().playNamed(name, place.isInModel ? TakeSource::Model : TakeSource::Project);
        if (isEmpty)
            m_animation.seek(0);
    });
}

void AnimateActions::addMotionActions()
{
    // These are in the order of ReadyMotion.
    const std::array names{tr("&Empty, 3 Seconds"), tr("&Idle"),  tr("&Nod"),     tr("&Shake the Head"),
                           tr("&Tilt the Head"),    tr("&Laugh"), tr("S&urprise")};
    QMenu *fresh = m_actions.addMenu("motion.new", tr("&New Motion"));
    for (std::size_t i = 0; i < names.size(); ++i) {
        fresh->addAction(names[i], this, [this, i] { addMotion({static_cast<ReadyMotion>(i)}); });
        if (i == 0)
            fresh->addSeparator();
    }
    add("motion.duplicate", tr("D&uplicate the Motion"), "Ctrl+D", "duplicate", [this] {
        addMotion({.copyOf = m_animation.takes().choice(),
                   .settings = {.isInModel = m_animation.takes().current()->source == TakeSource::Model}});
    });
    add("motion.closeLoop", tr("&Close the Loop"), "Ctrl+L", "loop",
        [this] { m_animation.edit(CloseLoop()); });
    add("motion.reduce", tr("Re&duce Keys"), nullptr, nullptr, [this] {
        ReduceKeys command{.tolerance = settings::fitTolerance()};
        for (const CurveName &row : m_session.keySelection().rows) {
            if (m_animation.motion()->curve(row))
                command.curves.push_back(row.id);
        }
        m_animation.edit(command,
                         [this](int keys) { m_session.tell(tr("Keys in the motion now: %1").arg(keys)); });
    });
    add("motion.sound", tr("Choose a &Sound…"), nullptr, "open", [this] { chooseSound(); });
    add("motion.lipSync", tr("Key the &Mouth"), nullptr, nullptr, [this] { m_animation.edit(KeyMouth()); });
    add("motion.bake", tr("&Bake Physics into It"), nullptr, nullptr,
        [this] { m_animation.edit(BakeMotions()); });
    connect(m_actions.add("motion.bakeAll", tr("Bake Physics into &All Motions")), &QAction::triggered, this,
            [this] { m_session.run(BakeMotions()); });
    m_actions.fill(m_actions.addMenu("motion.menu", tr("&This Motion")),
                   {"motion.duplicate", "motion.closeLoop", "motion.reduce", "-", "motion.sound",
                    "motion.lipSync", "-", "motion.bake", "motion.bakeAll"});
}

void AnimateActions::addEasings()
{
    // These are in the order of Ease.
    const std::array names{tr("&Linear"),     tr("&Smooth"),   tr("&Ease In and Out"),
                           tr("Ease &In"),    tr("Ease &Out"), tr("O&vershoot"),
                           tr("&Anticipate"), tr("S&tepped"),  tr("Stepped to the &Next Value")};
    QMenu *menu = m_actions.addMenu("keys.easing", tr("&Easing"));
    for (std::size_t i = 0; i < names.size(); ++i) {
        const std::string id = std::string("keys.").append(easeNames[i]), key = std::to_string(i + 1);
        menu->addAction(add(id.c_str(), names[i], key.c_str(), nullptr,
                            [this, i] { m_animation.edit(EaseKeys{.ease = static_cast<Ease>(i)}); }));
    }
}

void AnimateActions::addKeyActions()
{
    const auto copy = [this] {
        m_copied = copiedKeys(*m_animation.motion(), m_animation.keys());
        refresh();
    };
    const auto nudge = [this](float frames) {
        return [this, frames] {
            m_animation.edit(MoveKeys{
                .move = {.seconds = frames / std::max(1.0f, m_animation.motion()->fps), .snaps = true}});
        };
    };
    add("keys.add", tr("&Key at the Playhead"), "I", "key-add", [this] { keyAtPlayhead(); });
    add("keys.delete", tr("&Delete Keys"), "Del", "key-remove", [this] { m_animation.edit(DeleteKeys()); });
    add("keys.selectAll", tr("Select &All Keys"), "Ctrl+A", nullptr, [this] {
        const std::vector<CurveName> &rows = m_session.keySelection().rows;
        KeyIds keys;
        for (const Curve &curve : m_animation.motion()->curves) {
            if (rows.empty() || findIn(rows, CurveName::of(curve)))
                std::ranges::transform(curve.keys, std::inserter(keys, keys.end()), &CurveKey::id);
        }
        m_session.selectKeys(std::move(keys));
    });
    add("keys.cut", tr("Cu&t Keys"), "Ctrl+X", nullptr,
        [this, copy] { copy(), m_animation.edit(DeleteKeys()); });
    add("keys.copy", tr("&Copy Keys"), "Ctrl+C", nullptr, copy);
    add("keys.paste", tr("&Paste at the Playhead"), "Ctrl+V", nullptr, [this] { paste(false); });
    add("keys.pasteOnto", tr("Paste &onto the Selected Rows"), "Ctrl+Shift+V", nullptr,
        [this] { paste(true); });
    add("keys.mirror", tr("&Mirror Left and Right"), "M", "mirror",
        [this] { m_animation.edit(MirrorKeys()); });
    add("keys.reverse", tr("&Reverse"), nullptr, nullptr, [this] { m_animation.edit(ReverseKeys()); });
    add("keys.snap", tr("&Snap to Frames"), nullptr, nullptr,
        [this] { m_animation.edit(MoveKeys{.move = {.snaps = true}}); });
    add("keys.earlier", tr("One Frame Earl&ier"), "Alt+Left", nullptr, nudge(-1));
    add("keys.later", tr("One Frame &Later"), "Alt+Right", nullptr, nudge(1));
    m_actions.fill(m_actions.addMenu("keys.menu", tr("&Keys")),
                   {"keys.add", "keys.delete", "keys.selectAll", "keys.easing", "-", "keys.cut", "keys.copy",
                    "keys.paste", "keys.pasteOnto", "-", "keys.mirror", "keys.reverse", "keys.snap",
                    "keys.earlier", "keys.later", "-", "take.recordOver"});
}

void AnimateActions::addTimeActions()
{
    const auto toKey = [this](bool isLater) {
        return [this, isLater] {
            m_animation.seek(m_animation.neighbouringKey(isLater).value_or(m_animation.time()));
        };
    };
    add("motion.play", tr("&Play or Pause"), "Space", nullptr,
        [this] { m_actions["preview.pause"]->trigger(); });
    add("motion.previousFrame", tr("Previous &Frame"), ",", nullptr, [this] { m_animation.stepFrames(-1); });
    add("motion.nextFrame", tr("Next F&rame"), ".", nullptr, [this] { m_animation.stepFrames(1); });
    add("motion.previousKey", tr("Previous &Key"), "PgUp", nullptr, toKey(false));
    add("motion.nextKey", tr("&Next Key"), "PgDown", nullptr, toKey(true));
    add("motion.toStart", tr("To the &Start"), "Home", nullptr, [this] { m_animation.seek(0); });
    add("motion.toEnd", tr("To the En&d"), "End", nullptr,
        [this] { m_animation.seek(m_animation.motion()->duration); });
    add("motion.areaStart", tr("&Work Area Starts Here"), "[", nullptr, [this] { setWorkAreaEnd(false); });
    add("motion.areaEnd", tr("Work &Area Ends Here"), "]", nullptr, [this] { setWorkAreaEnd(true); });
    add("motion.areaClear", tr("&Clear the Work Area"), nullptr, nullptr,
        [this] { m_session.setWorkArea({}); });
    add("motion.trim", tr("&Trim to the Work Area"), nullptr, nullptr, [this] {
        const auto [from, to] = *m_session.keySelection().workArea;
        m_animation.edit(TrimMotion{.from = from, .to = to}, [this] { m_session.setWorkArea({}); });
    });
    add("motion.addEvent", tr("Add an &Event at the Playhead…"), nullptr, nullptr, [this] {
        askName(
            m_window, tr("Event"), {},
            [this, events = m_animation.motion()->events, time = m_animation.time()](const QString &text) {
                std::vector<MotionEvent> more = events;
                more.push_back({time, text.toStdString()});
                m_animation.edit(SetMotion{.settings = {.events = more}});
            });
    });
    add("motion.graph", tr("&Graph"), "G", "graph", [] {})->setCheckable(true);
    add("motion.onionSkin", tr("&Onion Skin"), "O", "onion", [] {})->setCheckable(true);
    m_actions.fill(m_actions.addMenu("motion.timeMenu", tr("Time&line")),
                   {"motion.play", "motion.previousFrame", "motion.nextFrame", "motion.previousKey",
                    "motion.nextKey", "motion.toStart", "motion.toEnd", "-", "motion.areaStart",
                    "motion.areaEnd", "motion.areaClear", "motion.trim", "-", "motion.addEvent", "-",
                    "motion.graph", "motion.onionSkin"});
}

/// It keys the selected rows, or else every parameter that has a curve.
void AnimateActions::keyAtPlayhead()
{
    std::vector<CurveName> rows = m_session.keySelection().rows;
    for (const Curve &curve :
         rows.empty() ? std::span(m_animation.motion()->curves) : std::span<const Curve>()) {
        if (curve.target == Curve::Target::Parameter)
            rows.push_back(CurveName::of(curve));
    }
    m_animation.seek(m_animation.time());
    m_animation.keyRows(rows, m_animation.time());
}

void AnimateActions::paste(bool isOntoRows)
{
    PasteKeys command{.time = m_animation.time(), .curves = m_copied};
    if (isOntoRows)
        command.onto = mapped(m_session.keySelection().rows, &CurveName::id);
    m_animation.edit(command, [this](const KeyIds &keys) { m_session.selectKeys(keys); });
}

void AnimateActions::setWorkAreaEnd(bool isEnd)
{
    const float time = m_animation.time(), duration = m_animation.motion()->duration;
    const auto [from, to] = m_session.keySelection().workArea.value_or(TimeSpan(0, duration));
    const TimeSpan area =
        isEnd ? TimeSpan(from < time ? from : 0, time) : TimeSpan(time, to > time ? to : duration);
    m_session.setWorkArea(area.first < area.second ? std::optional(area) : std::nullopt);
}

void AnimateActions::chooseSound()
{
    askOpenPath(m_window, tr("Choose a Sound"), settings::lastFolder(), tr("Sounds (*.wav *.mp3)"),
                [this](const std::filesystem::path &path) {
                    m_animation.edit(SetMotion{.settings = {.sound = path}});
                });
}

void AnimateActions::refresh()
{
    const Motion *motion = m_animation.motion();
    const KeySelection &selection = m_session.keySelection();
    const bool hasKeys = !m_animation.keys().empty(), hasCurves = motion && !motion->curves.empty();
    std::map<QAction *, bool> needs;
    const auto require = [&](std::initializer_list<const char *> ids, bool isMet) {
        for (const char *id : ids)
            needs[m_actions[id]] = isMet;
    };
    require({"keys.delete", "keys.cut", "keys.copy", "keys.mirror", "keys.reverse", "keys.snap",
             "keys.earlier", "keys.later"},
            hasKeys);
    require({"keys.add"}, hasCurves || !selection.rows.empty());
    require({"keys.paste"}, !m_copied.empty());
    require({"keys.pasteOnto"}, !m_copied.empty() && !selection.rows.empty());
    require({"keys.selectAll", "motion.reduce", "motion.closeLoop"}, hasCurves);
    require({"motion.areaClear", "motion.trim"}, selection.workArea.has_value());
    require({"motion.lipSync"}, motion && motion->sound);
    for (QAction *easing : m_actions.menu("keys.easing")->actions())
        needs[easing] = hasKeys;
    for (QAction *action : std::as_const(m_needMotion))
        action->setEnabled(motion && needs.try_emplace(action, true).first->second);
    const Model *model = m_session.committed().loadedModel();
    m_actions.setEnabled({"motion.bakeAll"}, model && !model->motions.empty());
    m_actions.setEnabled({"keys.easing"}, hasKeys);
}

} // namespace furiko
