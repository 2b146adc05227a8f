#include "physics/inputs_section.h"

#include "app/context.h"
#include "look/text.h"
#include "physics/preset_buttons.h"
#include "physics/terms.h"
#include "widgets/parameter_picker.h"

#include <QToolButton>

namespace furiko {

namespace {

constexpr int influenceDigits = 4;

int typeWidth()
{
    return QFontMetrics(QFont()).horizontalAdvance(InputsSection::tr("Position X")) + 28;
}

ParameterPicker *pickInput(QWidget *anchor, const Session &session)
{
    const Document &document = session.document();
    return new ParameterPicker(anchor, inputChoices(document, session.status(), *session.selection().current),
                               !document.model);
}

} // namespace

class InputRow : public QWidget
{
    Q_DECLARE_TR_FUNCTIONS(InputRow)

public:
    InputRow(Session &session, int index)
        : m_session(session)
        , m_index(index)
    {
        m_type->addItems(
            {InputsSection::tr("Position X"), tr("Position Y"), tr("Angle")}); // In the order of Channel.
        m_type->setToolTip(plainTip(tr("Type: a position pushes the root, and an angle tilts gravity")));
        m_type->setFixedWidth(typeWidth());
        QToolButton *remove = iconButton("close", tr("Remove input"));
        setLayout(rowOf({m_parameter, m_type, m_influence, m_invert, remove}, 3));

        connect(m_parameter, &QPushButton::clicked, this, [this] {
            connect(pickInput(m_parameter, m_session), &ParameterPicker::picked, this,
                    [this](const std::string &id) { set(tr("Change Input"), &Input::parameter, id); });
        });
        connect(m_type, &QComboBox::activated, this,
                [this](int type) { set(tr("Change Input Type"), &Input::type, static_cast<Channel>(type)); });
        connect(m_influence, &NumberField::committed, this,
                [this](float weight) { set(Terms::influence().undoName, &Input::weight, weight); });
        connect(m_invert, &QToolButton::clicked, this,
                [this](bool on) { set(Terms::invert().undoName, &Input::reflect, on); });
        connect(remove, &QToolButton::clicked, this,
                [this] { editMatching(tr("Remove Input"), removeInput); });
    }

    void showInput(const Input &input, const ParameterTable &parameters)
    {
        m_parameter->showParameter(input.parameter, parameters);
        m_type->setCurrentIndex(static_cast<int>(input.type));
        m_influence->setValue(input.weight);
        m_invert->setChecked(input.reflect);
    }

private:
    /// Edits this input, and the one like it in each other selected group.
    void editMatching(const QString &name, const std::function<Group(Group, int)> &edit)
    {
        const Group model = *m_session.currentGroup();
        m_session.editSelected(name, [&](Group group) {
            const std::optional<int> index = matchingInput(group, model, m_index);
            return index ? edit(std::move(group), *index) : group;
        });
    }

    template <typename Value>
    void set(const QString &name, Value Input::*member, const Value &value)
    {
        editMatching(name, [&](Group group, int index) {
            return changeInput(std::move(group), index, [&](Input &input) { input.*member = value; });
        });
    }

    Session &m_session;
    int m_index;
    ParameterButton *m_parameter = new ParameterButton;
    ChoiceBox *m_type = new ChoiceBox(tr("Input type"));
    NumberField *m_influence = fieldFor(Terms::influence(), influenceDigits);
    QToolButton *m_invert = invertButton();
};

InputsSection::InputsSection(Context &context)
    : Section(tr("Inputs"), QStringLiteral("inputs"))
    , m_session(context.session)
    , m_add(textButton(tr("Add"), "add"))
    , m_headings(headingRow(tr("Parameter"),
                            {{tr("Type"), typeWidth()},
                             {tr("Influence %"), fieldWidth(influenceDigits) + 2 * controlHeight() + 6}}))
    , m_hint(hintLabel(tr("Nothing moves this pendulum yet. Add an input, or pick a preset.")))
    , m_rows(new RowPool<InputRow>([this](int index) { return new InputRow(m_session, index); }))
{
    m_add->setAccessibleName(tr("Add input"));
    addTool(m_add);
    addTool(new PresetButtons(context, PresetKind::Inputs));
    setBody(columnOf({m_headings, m_rows, m_hint}, 2));

    connect(m_add, &QToolButton::clicked, this, [this] {
        connect(pickInput(m_add, m_session), &ParameterPicker::picked, this, [this](const std::string &id) {
            setUnfolded(true);
            m_session.editSelected(tr("Add Input"),
                                   [&](Group group) { return addInput(std::move(group), id); });
        });
    });
    connect(&m_session, &Session::changed, this, &InputsSection::refresh);
    refresh();
}

void InputsSection::refresh()
{
    const Group *group = m_session.currentGroup();
    if (!group)
        return;
    const std::span<InputRow *const> rows = m_rows->showRows(group->inputs.size());
    for (std::size_t i = 0; i < rows.size(); ++i)
        rows[i]->showInput(group->inputs[i], *m_session.document().parameters);
    m_headings->setVisible(!rows.empty());
    m_hint->setVisible(rows.empty());
    m_add->setEnabled(std::ssize(rows) < limits::wires);
}

} // namespace furiko
