#include "tracking/mappings_section.h"

#include "look/text.h"
#include "session/playback.h"
#include "session/take_selector.h"
#include "tracking/mapping_list.h"
#include "widgets/controls.h"
#include "widgets/parameter_picker.h"
#include "widgets/slider_grid.h"

#include "furiko/commands/vts_commands.h"
#include <QCheckBox>
#include <QToolButton>

namespace furiko {

MappingsSection::MappingsSection(Session &session, const Playback &playback, const TakeSelector &takes,
                                 QAction *save)
    : Section(tr("Mappings"), QStringLiteral("mappings"))
    , m_session(session)
    , m_list(new MappingList(playback, takes))
    , m_remove(iconButton("remove", tr("Delete the mapping")))
    , m_inputs(new ChoiceBox(tr("Tracking input")))
    , m_form(makeForm())
{
    QToolButton *adding = iconButton("add", tr("Map another parameter"));
    for (QWidget *tool : {adding, m_remove, iconButton(save)})
        addTool(tool);
    m_list->setMinimumHeight(5 * controlHeight());
    m_list->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    QBoxLayout *column = columnOf({m_list, m_form});
    column->setStretch(0, 1);
    setBody(column);

    connect(adding, &QToolButton::clicked, this, [this, adding] { add(adding); });
    connect(m_remove, &QToolButton::clicked, this,
            [this] { m_session.run(DeleteMapping{m_list->current()->output}); });
    connect(m_list, &QListWidget::currentRowChanged, this, &MappingsSection::refresh);
    connect(&session, &Session::changed, this, &MappingsSection::refresh);
    connect(&playback, &Playback::framePlayed, this, [this, &takes] {
        if (m_form->isVisible())
            offerCustomInputs(takes.shownFace());
    });
    refresh();
}

QWidget *MappingsSection::makeForm()
{
    QGridLayout *grid = formGrid();
    m_inputs->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    m_inputs->addItem(tr("None"), QString());
    for (const Parameter &input : *faceInputs())
        m_inputs->addItem(toQString(input.id), toQString(input.id));
    connect(m_inputs, &QComboBox::activated, this,
            [this] { put({&Mapping::input, m_inputs->currentData().toString().toStdString()}); });
    m_watchers.emplace_back([this](const Mapping &mapping) {
        m_inputs->setPlaceholderText(toQString(mapping.input)); // It shows an input that is not in the list.
        m_inputs->setCurrentIndex(m_inputs->findData(toQString(mapping.input)));
    });
    addFormRow(grid, tr("Input"), m_inputs);

    const auto number = [this](const QString &name, float Mapping::*member) {
        auto *field = new NumberField(name, 4, {.step = 0.1f});
        connect(field, &NumberField::committed, this, [=, this](float value) { put({member, value}); });
        m_watchers.emplace_back([=](const Mapping &mapping) { field->setValue(mapping.*member); });
        return field;
    };
    const auto checkBox = [this](const QString &text, const QString &name, bool Mapping::*member) {
        auto *box = new QCheckBox(text);
        box->setAccessibleName(name);
        box->setToolTip(plainTip(name));
        connect(box, &QCheckBox::clicked, this, [=, this](bool on) { put({member, on}); });
        m_watchers.emplace_back([=](const Mapping &mapping) { box->setChecked(mapping.*member); });
        return box;
    };
    const auto addRow = [grid](const QString &name, QLayout *row) {
        auto *holder = new QWidget;
        holder->setLayout(row);
        addFormRow(grid, name, holder);
    };
    addRow(
        tr("From"),
        rowOf({number(tr("Input from"), &Mapping::inputLower), number(tr("Input to"), &Mapping::inputUpper),
               checkBox(tr("Limit"), tr("Hold the input to its range"), &Mapping::clampsInput), nullptr}));
    addRow(tr("To"), rowOf({number(tr("Output from"), &Mapping::outputLower),
                            number(tr("Output to"), &Mapping::outputUpper),
                            checkBox(tr("Limit"), tr("Hold the output to its range"), &Mapping::clampsOutput),
                            nullptr}));

    auto *smoothing = new SliderRow(grid, tr("Smoothing"), {0, 100, 1, true},
                                    tr("More is calmer, and lags more. It is approximate here."));
    connect(smoothing, &SliderRow::previewed, this, [this](float value) {
        if (m_list->current())
            m_session.preview(
                PutMapping{m_list->current()->output, {&Mapping::smoothing, std::round(value)}});
    });
    connect(smoothing, &SliderRow::committed, this,
            [this](float value) { put({&Mapping::smoothing, std::round(value)}); });
    connect(smoothing, &SliderRow::cancelled, &m_session, &Session::cancelPreview);
    m_watchers.emplace_back([smoothing](const Mapping &mapping) { smoothing->showValue(mapping.smoothing); });
    addRow(tr("Auto"),
           rowOf({checkBox(tr("Blink"), tr("Blink by itself"), &Mapping::blinks),
                  checkBox(tr("Breathe"), tr("Breathe, in place of following the input"), &Mapping::breathes),
                  nullptr},
                 8));

    auto *form = new QWidget;
    form->setLayout(grid);
    return form;
}

/// An input stays in the list once it has been seen, so that it can still be chosen while the face is lost.
void MappingsSection::offerCustomInputs(const Face &face)
{
    if (!face.custom)
        return;
    for (const auto &[name, value] : **face.custom) {
        if (std::ssize(m_offeredInputs) < customInputLimit && m_offeredInputs.insert(name).second)
            m_inputs->addItem(toQString(name), toQString(name));
    }
}

void MappingsSection::put(const Patch<Mapping> &values)
{
    if (m_list->current()) // A field also commits as it is hidden.
        m_session.run(PutMapping{m_list->current()->output, values});
}

void MappingsSection::add(QWidget *anchor)
{
    setUnfolded(true);
    std::vector<ParameterChoice> choices = inputChoices(m_session.document(), m_session.status(), {});
    std::erase_if(choices, [this](const ParameterChoice &choice) {
        return !m_session.document().parameters->contains(choice.parameter.id);
    });
    connect(
        new ParameterPicker(anchor, std::move(choices), false), &ParameterPicker::picked, this,
        [this](const std::string &id) { m_session.run(PutMapping{id}, [this, id] { m_list->select(id); }); });
}

void MappingsSection::refresh()
{
    m_list->refresh();
    const Mapping *mapping = m_list->current();
    m_form->setVisible(mapping);
    m_remove->setEnabled(mapping);
    for (const auto &show : mapping ? std::span(m_watchers) : std::span(m_watchers).first(0))
        show(*mapping);
}

} // namespace furiko
