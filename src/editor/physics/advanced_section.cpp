#include "physics/advanced_section.h"

#include "look/text.h"
#include "session/session.h"
#include "widgets/terms.h"

#include "furiko/commands/group_commands.h"
#include "furiko/commands/pendulum_commands.h"
#include <QCheckBox>
#include <QLineEdit>

namespace furiko {

namespace {

constexpr int cellDigits = 8;
constexpr std::array rangeMembers{&Group::position, &Group::angle};
QList<Term> segmentTerms()
{
    QList<Term> terms;
    for (const SegmentField field : segmentFields)
        terms.append(Terms::of(field));
    return terms;
}

QList<Term> rangeTerms()
{
    const auto term = [](const QString &name, const QString &tip) { return Term{name, tip, {.step = 1}}; };
    return {term(AdvancedSection::tr("Minimum"),
                 AdvancedSection::tr("Minimum: what an input's minimum is mapped to")),
            term(AdvancedSection::tr("Centre"),
                 AdvancedSection::tr("Default: what the middle of an input's range is mapped to")),
            term(AdvancedSection::tr("Maximum"),
                 AdvancedSection::tr("Maximum: what an input's maximum is mapped to"))};
}

QWidget *headingsFor(const QString &first, const QList<Term> &terms)
{
    QList<Heading> headings;
    for (const Term &term : terms)
        headings.append({term.name, fieldWidth(cellDigits)});
    return headingRow(first, headings);
}

} // namespace

/// A label, and a number for each of some terms. Entering one edits the selected groups.
class FieldRow : public QWidget
{
public:
    using Edit = std::function<void(int column, float value)>;

    FieldRow(const QList<Term> &terms, const Edit &edit)
    {
        QBoxLayout *row = rowOf({m_label}, 3);
        row->setStretch(0, 1);
        for (const Term &term : terms) {
            row->addWidget(m_fields.emplace_back(fieldFor(term, cellDigits)));
            connect(
                m_fields.back(), &NumberField::committed, this,
                [edit, column = static_cast<int>(m_fields.size()) - 1](float value) { edit(column, value); });
        }
        setLayout(row);
    }

    void showValues(const QString &label, std::initializer_list<float> values)
    {
        m_label->setText(label);
        setAccessibleName(label);
        for (std::size_t i = 0; i < values.size(); ++i)
            m_fields[i]->setValue(std::data(values)[i]);
    }

private:
    QLabel *m_label = new ElidedLabel;
    std::vector<NumberField *> m_fields;
};

AdvancedSection::AdvancedSection(Session &session)
    : Section(tr("Advanced"), QStringLiteral("advanced"), false)
    , m_session(session)
    , m_segments(new RowPool<FieldRow>([this](int index) { return makeSegmentRow(index); }, 2))
    , m_outputs(new RowPool<FieldRow>([this](int index) { return makeOutputRow(index); }, 2))
    , m_ranges(new RowPool<FieldRow>([this](int index) { return makeRangeRow(index); }, 2))
    , m_id(new QLineEdit)
    , m_freeWiring(new QCheckBox(tr("Free wiring")))
{
    m_freeWiring->setToolTip(
        plainTip(tr("Play and export the group even if it has no input or no output, reads its own "
                    "output, or drives what another group does")));
    connect(m_freeWiring, &QCheckBox::clicked, this,
            [this](bool free) { m_session.editSelected(SetGroups{.freeWiring = free}); });
    connect(m_id, &QLineEdit::returnPressed, this, [this] { giveKeysToStage(this); });
    m_id->setAccessibleName(tr("Group id"));
    m_id->setToolTip(plainTip(tr("Id: streaming apps keep their settings for a group under it")));
    m_id->setFixedHeight(controlHeight());
    const auto table = [](QWidget *headings, QWidget *rows) { return columnOf({headings, rows}, 2); };
    setBody(columnOf({table(headingsFor(tr("No."), segmentTerms()), m_segments),
                      table(headingsFor(tr("Output"), {Terms::scale(), Terms::influence()}), m_outputs),
                      table(headingsFor(tr("Normalization"), rangeTerms()), m_ranges),
                      rowOf({plainLabel(tr("Id")), m_id, m_freeWiring}, 8)},
                     8));

    connect(m_id, &QLineEdit::editingFinished, this, &AdvancedSection::commitId);
    connect(this, &Section::toggled, this, &AdvancedSection::refresh);
    connect(&session, &Session::changed, this, &AdvancedSection::refresh);
    refresh();
}

FieldRow *AdvancedSection::makeSegmentRow(int index)
{
    return new FieldRow(segmentTerms(), [this, index](int column, float value) {
        m_session.editSelected(
            SetSegment{.segment = index + 1, .values = segmentPatch(segmentFields[column], value)});
    });
}

FieldRow *AdvancedSection::makeOutputRow(int index)
{
    return new FieldRow({Terms::scale(), Terms::influence()}, [this, index](int column, float value) {
        m_session.editSelected(SetOutput{.output = index + 1,
                                         .values = {column == 0 ? &Output::scale : &Output::weight, value}});
    });
}

FieldRow *AdvancedSection::makeRangeRow(int index)
{
    return new FieldRow(rangeTerms(), [this, index](int column, float value) {
        constexpr std::array ends{&Normalization::minimum, &Normalization::centre, &Normalization::maximum};
        SetGroups set;
        (index == 0 ? set.normalization.position : set.normalization.angle) = {ends[column], value};
        m_session.editSelected(set);
    });
}

void AdvancedSection::commitId()
{
    if (const std::optional<GroupKey> key = m_session.selection().current; key && m_id->isModified())
        m_session.run(SetGroups{.groups = {*key}, .newId = m_id->text().trimmed().toStdString()});
    refresh();
}

void AdvancedSection::refresh()
{
    const Group *group = m_session.currentGroup();
    if (!group || !isUnfolded())
        return;
    m_id->setText(toQString(group->id));
    m_freeWiring->setChecked(m_session.currentEntry()->freeWiring);

    const std::span<FieldRow *const> segments = m_segments->showRows(group->segments.size());
    for (int i = 0; i < std::ssize(segments); ++i) {
        const Segment &segment = group->segments[i];
        segments[i]->showValues(QString::number(i + 1),
                                {segment.length, segment.mobility, segment.delay, segment.acceleration});
    }
    const std::span<FieldRow *const> outputs = m_outputs->showRows(group->outputs.size());
    for (int i = 0; i < std::ssize(outputs); ++i) {
        const Output &output = group->outputs[i];
        const Parameter *parameter = m_session.document().parameters->find(output.parameter);
        outputs[i]->showValues(toQString(parameter ? parameter->label() : output.parameter),
                               {output.scale, output.weight});
    }
    const std::span<FieldRow *const> ranges = m_ranges->showRows(rangeMembers.size());
    for (int i = 0; i < std::ssize(ranges); ++i) {
        const Normalization &range = group->*rangeMembers[i];
        ranges[i]->showValues(i == 0 ? tr("Position") : tr("Angle (°)"),
                              {range.minimum, range.centre, range.maximum});
    }
}

} // namespace furiko
