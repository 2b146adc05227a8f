#include "look/flat_style.h"

#include "look/icons.h"
#include "look/theme.h"

#include <QApplication>
#include <QPainter>
#include <QStyleOption>

namespace furiko {

namespace {

bool has(const QStyleOption *option, QStyle::State flags)
{
    return (option->state & flags) == flags;
}

bool isHovered(const QStyleOption *option)
{
    return has(option, QStyle::State_Enabled | QStyle::State_MouseOver);
}

bool hasKeyFocus(const QStyleOption *option)
{
    return has(option, QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
}

/// `color` under the pointer or the finger.
QColor reacting(const QColor &color, const QStyleOption *option)
{
    const float share = has(option, QStyle::State_Sunken) ? 0.15f : isHovered(option) ? 0.08f : 0;
    return mixed(color, option->palette.color(QPalette::WindowText), share);
}

/// Gives a row of any list the one tint that a selection has.
QStyleOptionViewItem withSelectionTint(QStyleOptionViewItem item)
{
    item.palette.setColor(QPalette::Highlight, selectionTint(item.palette));
    item.palette.setColor(QPalette::HighlightedText, item.palette.color(QPalette::Text));
    return item;
}

void paintButton(const QStyleOption *option, QPainter &painter)
{
    const QPalette &palette = option->palette;
    const auto *button = qstyleoption_cast<const QStyleOptionButton *>(option);
    const bool stands = button && button->features.testFlag(QStyleOptionButton::DefaultButton)
                        && has(option, QStyle::State_Enabled);
    const QColor fill = stands
                            ? mixed(palette.color(QPalette::Button), palette.color(QPalette::Highlight), 0.3f)
                            : palette.color(QPalette::Button);
    paintBox(painter, option->rect, reacting(fill, option),
             stands || hasKeyFocus(option) ? accentColor(palette) : lineColor(palette));
}

void paintToolButton(const QStyleOption *option, QPainter &painter)
{
    const QPalette &palette = option->palette;
    if (has(option, QStyle::State_On))
        paintBox(painter, option->rect, withAlpha(accentColor(palette), isHovered(option) ? 0.3f : 0.2f),
                 has(option, QStyle::State_AutoRaise) ? QColor() : accentColor(palette));
    else if (!has(option, QStyle::State_AutoRaise))
        paintButton(option, painter);
    else if (isHovered(option) || has(option, QStyle::State_Sunken))
        paintBox(painter, option->rect, reacting(palette.color(QPalette::Window), option));
}

void paintCheckBox(const QStyleOption *option, QPainter &painter)
{
    const QPalette &palette = option->palette;
    const QRectF box = option->rect;
    if (has(option, QStyle::State_Off)) {
        paintBox(painter, box, palette.color(QPalette::Base),
                 mixed(lineColor(palette), palette.color(QPalette::Text), 0.25f), 3);
        return;
    }
    paintBox(painter, box,
             has(option, QStyle::State_Enabled) ? QApplication::palette().color(QPalette::Highlight)
                                                : lineColor(palette),
             {}, 3);
    const auto at = [&](qreal x, qreal y) {
        return box.topLeft() + QPointF(x * box.width(), y * box.height());
    };
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(
        QPen(QApplication::palette().highlightedText(), 1.7, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(has(option, QStyle::State_On)
                             ? QPolygonF({at(0.25, 0.52), at(0.43, 0.7), at(0.76, 0.32)})
                             : QPolygonF({at(0.27, 0.5), at(0.73, 0.5)}));
    painter.restore();
}

void paintRadioButton(const QStyleOption *option, QPainter &painter)
{
    const QPalette &palette = option->palette;
    const QRectF box = option->rect;
    if (has(option, QStyle::State_On)) {
        paintBox(painter, box, palette.color(QPalette::Highlight), {}, box.width() / 2);
        paintBox(painter, box.adjusted(4, 4, -4, -4), palette.color(QPalette::HighlightedText), {},
                 box.width() / 2);
    } else {
        paintBox(painter, box, palette.color(QPalette::Base), mutedColor(palette), box.width() / 2);
    }
}

void paintChevron(const char *name, const QRect &rect, const QStyleOption *option, QPainter &painter)
{
    QRect square(0, 0, 14, 14);
    square.moveCenter(rect.center());
    icon(name).paint(&painter, square, Qt::AlignCenter,
                     has(option, QStyle::State_Enabled) ? QIcon::Normal : QIcon::Disabled);
}

void paintSlider(const QStyleOption *option, const QRectF &handle, QPainter &painter)
{
    const QPalette &palette = option->palette;
    const QPointF knob(handle.center().x(), QRectF(option->rect).center().y());
    QRectF groove(option->rect.left() + 2, knob.y() - 2, option->rect.width() - 4, 4);
    paintBox(painter, groove, lineColor(palette), {}, 2);
    groove.setRight(knob.x());
    const QColor active = has(option, QStyle::State_Enabled) ? accentColor(palette) : lineColor(palette);
    paintBox(painter, groove, active, {}, 2);

    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(active, 2));
    painter.setBrush(
        has(option, QStyle::State_HasFocus) || isHovered(option) ? active : palette.color(QPalette::Base));
    painter.drawEllipse(knob, 5.5, 5.5);
    painter.restore();
}

} // namespace

void paintBox(QPainter &painter, const QRectF &rect, const QColor &fill, const QColor &outline, qreal radius)
{
    const qreal inset = outline.isValid() ? 0.5 : 0;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(outline.isValid() ? QPen(outline) : QPen(Qt::NoPen));
    painter.setBrush(fill.isValid() ? QBrush(fill) : QBrush());
    painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), radius, radius);
    painter.restore();
}

FlatStyle::FlatStyle()
    : QProxyStyle(QStringLiteral("Fusion"))
{}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                              const QWidget *widget) const
{
    const QPalette &palette = option->palette;
    switch (element) {
    case PE_PanelButtonCommand:
        paintButton(option, *painter);
        break;
    case PE_PanelButtonTool:
        paintToolButton(option, *painter);
        break;
    case PE_IndicatorCheckBox:
    case PE_IndicatorItemViewItemCheck:
        paintCheckBox(option, *painter);
        break;
    case PE_IndicatorRadioButton:
        paintRadioButton(option, *painter);
        break;
    case PE_PanelLineEdit:
        if (const auto *frame = qstyleoption_cast<const QStyleOptionFrame *>(option);
            frame && frame->lineWidth > 0)
            paintBox(*painter, option->rect, palette.color(QPalette::Base),
                     has(option, State_HasFocus) ? accentColor(palette) : lineColor(palette));
        else
            painter->fillRect(option->rect, palette.base());
        break;
    case PE_Frame:
        paintBox(*painter, option->rect, {}, hasKeyFocus(option) ? accentColor(palette) : lineColor(palette),
                 0);
        break;
    case PE_FrameFocusRect:
        if (has(option, State_KeyboardFocusChange))
            paintBox(*painter, option->rect, {}, accentColor(palette), 3);
        break;
    case PE_IndicatorBranch:
        if (has(option, State_Children))
            paintChevron(has(option, State_Open) ? "unfolded" : "folded", option->rect, option, *painter);
        break;
    case PE_IndicatorTabClose:
        paintChevron("close", option->rect, option, *painter);
        break;
    case PE_IndicatorDockWidgetResizeHandle:
        painter->fillRect(option->rect,
                          isHovered(option) ? accentColor(palette) : palette.color(QPalette::Dark));
        break;
    case PE_IndicatorToolBarSeparator:
        painter->fillRect(
            has(option, State_Horizontal)
                ? QRect(option->rect.center().x(), option->rect.top() + 5, 1, option->rect.height() - 10)
                : QRect(option->rect.left() + 5, option->rect.center().y(), option->rect.width() - 10, 1),
            lineColor(palette));
        break;
    case PE_PanelMenu:
    case PE_FrameMenu:
        paintBox(*painter, option->rect, element == PE_PanelMenu ? palette.color(QPalette::Window) : QColor(),
                 edgeColor(palette), 0);
        break;
    case PE_PanelItemViewItem:
    case PE_PanelItemViewRow:
        if (const auto *row = qstyleoption_cast<const QStyleOptionViewItem *>(option)) {
            const QStyleOptionViewItem tinted = withSelectionTint(*row);
            QProxyStyle::drawPrimitive(element, &tinted, painter, widget);
        }
        break;
    case PE_FrameTabBarBase:
    case PE_FrameStatusBarItem:
        break;
    default:
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                            const QWidget *widget) const
{
    const QPalette &palette = option->palette;
    const QRect &rect = option->rect;
    switch (element) {
    case CE_TabBarTabShape:
        if (has(option, State_Selected))
            paintBox(*painter, rect.adjusted(1, 1, -1, -1), withAlpha(accentColor(palette), 0.2f));
        else if (isHovered(option))
            paintBox(*painter, rect.adjusted(1, 1, -1, -1),
                     reacting(palette.color(QPalette::Window), option));
        break;
    case CE_ToolButtonLabel:
        if (const auto *button = qstyleoption_cast<const QStyleOptionToolButton *>(option)) {
            QStyleOptionToolButton inset =
                *button; // Fusion puts the icon against the edge, and all spare room after the caption.
            if (button->toolButtonStyle == Qt::ToolButtonTextBesideIcon && !button->icon.isNull())
                inset.rect.translate(button->direction == Qt::LeftToRight ? 2 : 0, 0);
            QProxyStyle::drawControl(element, &inset, painter, widget);
        }
        break;
    case CE_ItemViewItem:
        if (const auto *item = qstyleoption_cast<const QStyleOptionViewItem *>(option)) {
            const QStyleOptionViewItem tinted = withSelectionTint(*item);
            QProxyStyle::drawControl(element, &tinted, painter, widget);
        }
        break;
    case CE_ToolBar:
        if (has(option, State_Horizontal))
            painter->fillRect(QRect(rect.left(), rect.bottom(), rect.width(), 1), palette.dark());
        break;
    case CE_HeaderSection:
    case CE_HeaderEmptyArea:
        painter->fillRect(rect, palette.window());
        painter->fillRect(QRect(rect.left(), rect.bottom(), rect.width(), 1), lineColor(palette));
        break;
    case CE_MenuBarEmptyArea:
        break;
    case CE_MenuBarItem:
        if (has(option, State_Selected))
            paintBox(*painter, rect, withAlpha(accentColor(palette), 0.2f));
        // NOLINTNEXTLINE(bugprone-parent-virtual-call): the text alone.
        QCommonStyle::drawControl(element, option, painter, widget);
        break;
    case CE_DockWidgetTitle:
        if (const auto *dock = qstyleoption_cast<const QStyleOptionDockWidget *>(option)) {
            painter->save();
            painter->fillRect(rect,
                              mixed(palette.color(QPalette::Window), palette.color(QPalette::Dark), 0.5f));
            painter->setFont(boldFont(painter->font()));
            painter->setPen(palette.color(QPalette::WindowText));
            painter->drawText(rect.adjusted(8, 0, 0, 0), Qt::AlignVCenter, dock->title);
            painter->restore();
        }
        break;
    default:
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex *option,
                                   QPainter *painter, const QWidget *widget) const
{
    const QPalette &palette = option->palette;
    switch (control) {
    case CC_ComboBox:
        paintButton(option, *painter);
        paintChevron("unfolded", subControlRect(control, option, SC_ComboBoxArrow, widget), option, *painter);
        break;
    case CC_Slider:
        paintSlider(option, subControlRect(control, option, SC_SliderHandle, widget), *painter);
        break;
    case CC_ScrollBar:
        painter->fillRect(option->rect, palette.window());
        if (const auto *bar = qstyleoption_cast<const QStyleOptionSlider *>(option);
            bar && bar->minimum == bar->maximum)
            break;
        paintBox(*painter, subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(2, 2, -2, -2),
                 mixed(lineColor(palette), palette.color(QPalette::Text), isHovered(option) ? 0.35f : 0.12f),
                 {}, 3);
        break;
    case CC_ToolButton:
        if (const auto *button = qstyleoption_cast<const QStyleOptionToolButton *>(option)) {
            QStyleOptionToolButton plain = *button; // Icons and captions say that there is a menu.
            plain.features.setFlag(QStyleOptionToolButton::HasMenu, false);
            QProxyStyle::drawComplexControl(control, &plain, painter, widget);
        }
        break;
    default:
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

QRect FlatStyle::subControlRect(ComplexControl control, const QStyleOptionComplex *option, SubControl part,
                                const QWidget *widget) const
{
    const auto *bar =
        control == CC_ScrollBar ? qstyleoption_cast<const QStyleOptionSlider *>(option) : nullptr;
    if (!bar)
        return QProxyStyle::subControlRect(control, option, part, widget);

    // A scroll bar without arrow buttons.
    const bool across = bar->orientation == Qt::Horizontal;
    const int room = across ? bar->rect.width() : bar->rect.height();
    const qint64 whole = qint64{bar->maximum} - bar->minimum + bar->pageStep;
    const int size = std::min(
        room, std::max(24, static_cast<int>(qint64{room} * bar->pageStep / std::max<qint64>(whole, 1))));
    const int start = sliderPositionFromValue(bar->minimum, bar->maximum, bar->sliderPosition, room - size,
                                              bar->upsideDown);
    const auto span = [&](int from, int length) {
        return across ? QRect(from, 0, length, bar->rect.height())
                      : QRect(0, from, bar->rect.width(), length);
    };
    switch (part) {
    case SC_ScrollBarGroove:
        return bar->rect;
    case SC_ScrollBarSlider:
        return span(start, size);
    case SC_ScrollBarSubPage:
        return span(0, start);
    case SC_ScrollBarAddPage:
        return span(start + size, room - start - size);
    default:
        return {};
    }
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption *option, const QWidget *widget) const
{
    switch (metric) {
    case PM_ScrollBarExtent:
        return 10;
    case PM_DockWidgetSeparatorExtent:
    case PM_DockWidgetTitleMargin:
        return 3;
    case PM_ToolBarIconSize:
        return 18;
    case PM_MessageBoxIconSize:
        return 36;
    case PM_MenuButtonIndicator:
    case PM_TabBarTabShiftVertical:
    case PM_TabBarTabOverlap:
        return 0;
    case PM_MenuPanelWidth:
        return 1;
    case PM_TabBarTabVSpace:
        return 8;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                         QStyleHintReturn *returnData) const
{
    switch (hint) {
    case SH_Slider_AbsoluteSetButtons:
        return Qt::LeftButton;
    case SH_Slider_PageSetButtons:
    case SH_ComboBox_Popup:
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_DockWidget_ButtonsHaveFrame:
    case SH_EtchDisabledText:
    case SH_UnderlineShortcut:
    case SH_Widget_Animation_Duration:
        return 0;
    default:
        return QProxyStyle::styleHint(hint, option, widget, returnData);
    }
}

QIcon FlatStyle::standardIcon(StandardPixmap standard, const QStyleOption *option,
                              const QWidget *widget) const
{
    switch (standard) {
    case SP_TitleBarCloseButton:
    case SP_DockWidgetCloseButton:
    case SP_LineEditClearButton:
        return icon("close");
    case SP_TitleBarNormalButton:
        return icon("float");
    case SP_MessageBoxInformation:
    case SP_MessageBoxQuestion:
        return severityIcon(Severity::Notice);
    case SP_MessageBoxWarning:
        return severityIcon(Severity::Warning);
    case SP_MessageBoxCritical:
        return severityIcon(Severity::Error);
    default:
        return QProxyStyle::standardIcon(standard, option, widget);
    }
}

} // namespace furiko
