#include "rigging/key_actions.h"

#include "app/context.h"
#include "furiko/document/model_edits.h"
#include "furiko/rig/key_edits.h"
#include "furiko/rig/keyforms.h"
#include "panels/range_dialog.h"
#include "widgets/controls.h"

#include <QMenu>

namespace furiko {

KeyActions::KeyActions(Context &context, QWidget *window)
    : QObject(window)
    , addKey(makeAction(this, tr("Add &Key"), {tr("I")}, "key-add"))
    , removeKey(makeAction(this, tr("Remove Ke&y"), {tr("Shift+I")}, "key-remove"))
    , mirror(makeAction(this, tr("Mirror Key&form"), {tr("M")}, "mirror"))
    , onionSkin(makeAction(this, tr("&Onion Skin"), {tr("O")}, "onion"))
    , addParameter(makeAction(this, tr("&New Parameter…"), {}, "add"))
    , changeParameter(makeAction(this, tr("&Change Parameter…")))
    , removeParameter(makeAction(this, tr("Delete Parameter")))
    , m_context(context)
    , m_window(window)
{
    Workbench &bench = context.bench;
    const auto onSelected = [this, &bench](QAction *action, const QString &name, auto edit) {
        connect(action, &QAction::triggered, this, [=, &bench] {
            bench.editSelected(name, [&](Rig rig, const ObjectRef &object) {
                return edit(std::move(rig), object, *bench.parameter());
            });
        });
    };
    onSelected(addKey, tr("Add Key"), [this](Rig rig, const ObjectRef &object, int parameter) {
        return furiko::addKey(std::move(rig), object, parameter, value());
    });
    onSelected(removeKey, tr("Remove Key"), [this](Rig rig, const ObjectRef &object, int parameter) {
        return furiko::removeKey(std::move(rig), object, parameter, value());
    });
    onSelected(mirror, tr("Mirror Keyform"), [this](Rig rig, const ObjectRef &object, int parameter) {
        return mirrorKeyform(std::move(rig), object, m_context.playback.player().pose(), parameter);
    });
    onionSkin->setCheckable(true);
    connect(onionSkin, &QAction::triggered, &bench, &Workbench::setShowsOnionSkin);
    connect(addParameter, &QAction::triggered, this, [this] { askForParameter({}); });
    connect(changeParameter, &QAction::triggered, this,
            [this, &bench] { askForParameter(bench.parameter()); });
    connect(removeParameter, &QAction::triggered, this, [&bench] {
        bench.commit(tr("Delete Parameter"), furiko::removeParameter(bench.rig(), *bench.parameter()));
    });

    connect(&bench, &Workbench::changed, this, &KeyActions::refresh);
    connect(&context.playback, &Playback::framePlayed, this, [this] {
        if (m_context.playback.player().isPosing())
            refresh();
    });
    refresh();
}

void KeyActions::fillMenu(QMenu *menu) const
{
    menu->addActions({addKey, removeKey, mirror, onionSkin});
    menu->addSeparator();
    menu->addActions({addParameter, changeParameter, removeParameter});
}

float KeyActions::value() const
{
    return m_context.playback.player().pose()[*m_context.bench.parameter()];
}

void KeyActions::refresh()
{
    const Workbench &bench = m_context.bench;
    const std::optional<int> parameter = bench.parameter();
    const bool shapes = bench.mode() == Workbench::Mode::Shape;
    bool anyOnKey = false;
    bool anyOffKey = false;
    for (const ObjectRef &object : bench.objects()) {
        if (shapes && parameter && object.kind != ObjectRef::PartKind)
            (hasKey(bench.rig(), object, *parameter, value()) ? anyOnKey : anyOffKey) = true;
    }
    addKey->setEnabled(anyOffKey && takesKeys(bench.rig(), *parameter));
    removeKey->setEnabled(anyOnKey);
    mirror->setEnabled(anyOnKey && value() != bench.rig().parameters[*parameter].defaultValue);
    onionSkin->setEnabled(shapes);
    addParameter->setEnabled(m_context.session.document().loadedModel());
    changeParameter->setEnabled(parameter.has_value());
    removeParameter->setEnabled(parameter.has_value());
}

void KeyActions::askForParameter(std::optional<int> index)
{
    Session &session = m_context.session;
    const Shared<ParameterTable> table = session.committed().parameters;
    Parameter fresh{.id = "Param1"};
    for (int number = 2; table->contains(fresh.id); ++number)
        fresh.id = "Param" + std::to_string(number);

    RangeDialog dialog(index ? (*table)[*index] : fresh, m_window, &*table,
                       index && hasFixedId(session.committed(), (*table)[*index].id));
    if (dialog.exec() != QDialog::Accepted || session.committed().parameters != table)
        return;
    if (index)
        session.commit(tr("Change Parameter"),
                       changeModelParameter(session.committed(), *index, dialog.parameter()));
    else
        m_context.bench.commit(tr("New Parameter"),
                               furiko::addParameter(m_context.bench.rig(), dialog.parameter()));
    m_context.bench.setParameter(dialog.parameter().id);
}

} // namespace furiko
