#include "tracking/mappings_section.h"

#include "look/text.h"
#include "playback/playback.h"
#include "timeline/take_selector.h"
#include "tracking/mapping_list.h"
#include "widgets/controls.h"
#include "widgets/parameter_picker.h"
#include "widgets/slider_grid.h"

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
            [this] { m_session.run("mapping_delete", {{"parameter", m_list->current()->output}}); });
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
            [this] { put("input", m_inputs->currentData().toString().toStdString()); });
    m_watchers.emplace_back([this](const Mapping &mapping) {
        m_inputs->setPlaceholderText(toQString(mapping.input)); // It shows an input that is not in the list.
        m_inputs->setCurrentIndex(m_inputs->findData(toQString(mapping.input)));
    });
    addFormRow(grid, tr("Input"), m_inputs);

    const auto number = [this](const QString &name, const char *argument, float Mapping::*member) {
        auto *field = new NumberField(name, 4, {.step = 0.1f});
        connect(field, &NumberField::committed, this,
                [=, this](float value) { put(argument, toJson(value)); });
        m_watchers.emplace_back([=](const Mapping &mapping) { field->setValue(mapping.*member); });
        return field;
    };
    const auto truth = [this](const QString &text, const QString &name, const char *argument,
                              bool Mapping::*member) {
        auto *box = new QCheckBox(text);
        box->setAccessibleName(name);
        box->setToolTip(plainTip(name));
        connect(box, &QCheckBox::clicked, this, [=, this](bool on) { put(argument, on); });
        m_watchers.emplace_back([=](const Mapping &mapping) { box->setChecked(mapping.*member); });
        return box;
    };
    const auto addRow = [grid](const QString &name, QLayout *row) {
        auto *holder = new QWidget;
        holder->setLayout(row);
        addFormRow(grid, name, holder);
    };
    addRow(tr("From"),
           rowOf({number(tr("Input from"), "input_lower", &Mapping::inputLower),
                  number(tr("Input to"), "input_upper", &Mapping::inputUpper),
                  truth(tr("Limit"), tr("Hold the input to its range"), "clamp_input", &Mapping::clampsInput),
                  nullptr}));
    addRow(tr("To"), rowOf({number(tr("Output from"), "output_lower", &Mapping::outputLower),
                            number(tr("Output to"), "output_upper", &Mapping::outputUpper),
                            truth(tr("Limit"), tr("Hold the output to its range"), "clamp_output",
                                  &Mapping::clampsOutput),
                            nullptr}));

    auto *smoothing = new SliderRow(grid, tr("Smoothing"), {0, 100, 1, true},
                                    tr("More is calmer, and lags more. It is approximate here."));
    connect(smoothing, &SliderRow::previewed, this, [this](float value) {
        if (m_list->current())
            m_session.preview("mapping_put", forCurrent("smoothing", qRound(value)));
    });
    connect(smoothing, &SliderRow::committed, this, [this](float value) { put("smoothing", qRound(value)); });
    connect(smoothing, &SliderRow::cancelled, &m_session, &Session::cancelPreview);
    m_watchers.emplace_back([smoothing](const Mapping &mapping) { smoothing->showValue(mapping.smoothing); });
    addRow(tr("Auto"), rowOf({truth(tr("Blink"), tr("Blink by itself"), "blink", &Mapping::blinks),
                              truth(tr("Breathe"), tr("Breathe, in place of following the input"), "breathe",
                                    &Mapping::breathes),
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

Json MappingsSection::forCurrent(const char *argument, const Json &value) const
{
    return {{"parameter", m_list->current()->output}, {argument, value}};
}

void MappingsSection::put(const char *argument, const Json &value)
{
    if (m_list->current()) // A field also commits as it is hidden.
        m_session.run("mapping_put", forCurrent(argument, value));
}

void MappingsSection::add(QWidget *anchor)
{
    setUnfolded(true);
    std::vector<ParameterChoice> choices = inputChoices(m_session.document(), m_session.status(), {});
    std::erase_if(choices, [this](const ParameterChoice &choice) {
        return !m_session.document().parameters->contains(choice.parameter.id);
    });
    connect(new ParameterPicker(anchor, std::move(choices), false), &ParameterPicker::picked, this,
            [this](const std::string &id) {
                m_session.run("mapping_put", {{"parameter", id}},
                              [this, id](const Outcome &) { m_list->select(id); });
            });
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
