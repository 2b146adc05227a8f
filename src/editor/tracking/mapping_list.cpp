#include "tracking/mapping_list.h"

#include "look/flat_style.h"
#include "look/text.h"
#include "look/theme.h"
#include "session/playback.h"
#include "session/take_selector.h"
#include "widgets/controls.h"
#include "widgets/parameter_picker.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace furiko {

class MappingList::Delegate : public QStyledItemDelegate
{
public:
    explicit Delegate(MappingList *list)
        : QStyledItemDelegate(list)
        , m_list(list)
    {}

    QSize sizeHint(const QStyleOptionViewItem &, const QModelIndex &) const override
    {
        return {0, controlHeight() + 6};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const QPalette &palette = option.palette;
        if (option.state.testFlag(QStyle::State_Selected))
            painter->fillRect(option.rect, withAlpha(accentColor(palette), 0.24f));
        const auto paintHalf = [&](int left, const QString &text, std::optional<float> share,
                                   const QColor &color) {
            const QRect room(left, option.rect.top() + 1, option.rect.width() / 2 - 12,
                             option.rect.height() - 8);
            painter->setPen(share ? palette.color(QPalette::Text) : mutedColor(palette));
            painter->drawText(room, Qt::AlignVCenter | Qt::TextSingleLine,
                              elidedParameter(text, option.fontMetrics, room.width()));
            const QRectF bar(room.left(), room.bottom() + 1, room.width(), 3);
            paintBox(*painter, bar, withAlpha(lineColor(palette), 0.7f), {}, 1.5);
            if (share)
                paintBox(*painter, QRectF(bar.topLeft(), QSizeF(bar.width() * *share, bar.height())), color,
                         {}, 1.5);
        };
        const Bars bars = m_list->barsOf(index.row());
        paintHalf(option.rect.left() + 6, index.data(Qt::UserRole).toString(), bars.input,
                  mutedColor(palette));
        paintHalf(option.rect.center().x() + 6, index.data().toString(), bars.output, accentColor(palette));
    }

private:
    const MappingList *m_list;
};

MappingList::MappingList(const Playback &playback, const TakeSelector &takes)
    : m_playback(playback)
    , m_takes(takes)
{
    setAccessibleName(tr("Mappings"));
    setItemDelegate(new Delegate(this));
    setUniformItemSizes(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(&playback, &Playback::framePlayed, viewport(), qOverload<>(&QWidget::update));
}

const Mapping *MappingList::current() const
{
    return currentRow() >= 0 && currentRow() < std::ssize(m_rows) ? &m_rows[currentRow()] : nullptr;
}

void MappingList::select(const std::string &parameter)
{
    const auto found = std::ranges::find(m_rows, parameter, &Mapping::output);
    setCurrentRow(found == m_rows.end() ? -1 : static_cast<int>(found - m_rows.begin()));
}

void MappingList::refresh()
{
    const Scene &scene = m_playback.player().scene();
    if (scene.mappings == m_shown && scene.parameters == m_table)
        return;
    std::tie(m_shown, m_table) = std::tie(scene.mappings, scene.parameters);
    const std::string selected = current() ? current()->output : "";
    const QSignalBlocker blocker(this);
    m_rows = *m_shown;
    std::erase_if(m_rows, [](const Mapping &mapping) { return mapping.output.empty(); });
    while (count() > std::ssize(m_rows))
        delete takeItem(count() - 1);
    for (int row = 0; const Mapping &mapping : m_rows) {
        QListWidgetItem *own = row < count() ? item(row) : new QListWidgetItem(this);
        const Parameter *parameter = m_table->find(mapping.output);
        own->setText(toQString(parameter ? parameter->label() : mapping.output));
        own->setData(Qt::UserRole, mapping.breathes         ? tr("breathing")
                                   : !mapping.input.empty() ? toQString(mapping.input)
                                   : mapping.blinks         ? tr("blinking")
                                                            : tr("no input"));
        own->setToolTip(
            plainTip(parameter ? parameterSummary(*parameter)
                               : ParameterButton::tr("The model has no parameter %1.").arg(own->text())));
        ++row;
    }
    select(selected);
}

MappingList::Bars MappingList::barsOf(int row) const
{
    const auto shareOf = [](float value, float lower, float upper) {
        return upper == lower ? 0 : std::clamp((value - lower) / (upper - lower), 0.0f, 1.0f);
    };
    const Player &player = m_playback.player();
    const Mapping &mapping = m_rows[row];
    const ParameterTable &table = *player.scene().parameters;
    Bars bars;
    if (const std::optional<float> input = m_takes.shownFace().valueOf(mapping.input);
        input && !mapping.breathes)
        bars.input = shareOf(*input, mapping.inputLower, mapping.inputUpper);
    if (const std::optional<int> index = table.indexOf(mapping.output))
        bars.output = shareOf(player.values()[*index], table[*index].minimum, table[*index].maximum);
    return bars;
}

} // namespace furiko
