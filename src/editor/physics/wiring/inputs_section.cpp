#include "physics/wiring/inputs_section.h"

#include "look/text.h"
#include "session/session.h"
#include "widgets/parameter_picker.h"
#include "widgets/terms.h"

#include "furiko/commands/pendulum_commands.h"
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
                    [this](const std::string &id) { set({&Input::parameter, id}); });
        });
        connect(m_type, &QComboBox::activated, this,
                [this](int type) { set({&Input::type, static_cast<Channel>(type)}); });
        connect(m_influence, &NumberField::committed, this,
                [this](float weight) { set({&Input::weight, weight}); });
        connect(m_invert, &QToolButton::clicked, this, [this](bool on) { set({&Input::reflect, on}); });
        connect(remove, &QToolButton::clicked, this,
                [this] { m_session.editSelected(DeleteInput{.input = m_index + 1}); });
    }

    void showInput(const Input &input, const ParameterTable &parameters)
    {
        m_parameter->showParameter(input.parameter, parameters);
        m_type->setCurrentIndex(static_cast<int>(input.type));
        m_influence->setValue(input.weight);
        m_invert->setChecked(input.reflect);
    }

private:
    void set(const Patch<Input> &values) { m_session.editSelected(SetInput{{}, m_index + 1, values}); }

    Session &m_session;
    int m_index;
    ParameterButton *m_parameter = new ParameterButton;
    ChoiceBox *m_type = new ChoiceBox(tr("Input type"));
    NumberField *m_influence = fieldFor(Terms::influence(), influenceDigits);
    QToolButton *m_invert = invertButton();
};

InputsSection::InputsSection(Session &session)
    : Section(tr("Inputs"), QStringLiteral("inputs"))
    , m_session(session)
    , m_add(iconButton("add", tr("Add input")))
    , m_headings(headingRow({}, {{tr("Type"), typeWidth()},
                                 {tr("Influence %"), fieldWidth(influenceDigits) + 2 * controlHeight() + 6}}))
    , m_hint(hintLabel(tr("Nothing moves this pendulum yet. Add an input, or take some from the Library.")))
    , m_rows(new RowPool<InputRow>([this](int index) { return new InputRow(m_session, index); }, 2))
{
    m_add->setAutoRaise(false);
    addTool(m_add);
    setHeadings(m_headings);
    setBody(columnOf({m_rows, m_hint}, 2));

    connect(m_add, &QToolButton::clicked, this, [this] {
        connect(pickInput(m_add, m_session), &ParameterPicker::picked, this, [this](const std::string &id) {
            setUnfolded(true);
            m_session.editSelected(AddInput{.parameter = id});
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
    m_headings->setVisible(!rows.empty() && isUnfolded());
    m_hint->setVisible(rows.empty());
    m_add->setEnabled(std::ssize(rows) < limits::wires);
}

} // namespace furiko
