#include "widgets/common/controls/look.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QProxyStyle>
#include <QSettings>
#include <QSvgRenderer>

namespace mattock {

namespace {

constexpr auto lookSetting = "light_look";

QByteArray resource(const QString& path)
{
    QFile file{path};
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray{};
}

class LineIcon : public QIconEngine {
public:
    LineIcon(QByteArray svg, QColor color) : m_svg{std::move(svg)}, m_color{color} {}

    QIconEngine* clone() const override { return new LineIcon{m_svg, m_color}; }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        const QPalette palette = QApplication::palette();
        QColor color = m_color.isValid()
                           ? m_color
                           : palette.color(state == QIcon::On ? QPalette::Link : QPalette::WindowText);
        if (mode == QIcon::Disabled) {
            color = palette.color(QPalette::Disabled, QPalette::WindowText);
        }
        const int side = std::min(rect.width(), rect.height());
        QRectF square{0, 0, static_cast<qreal>(side), static_cast<qreal>(side)};
        square.moveCenter(QRectF{rect}.center());
        QSvgRenderer{QByteArray{m_svg}.replace("currentColor", color.name().toLatin1())}.render(painter,
                                                                                                square);
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        QPixmap pixmap{size};
        pixmap.fill(Qt::transparent);
        if (!pixmap.isNull()) {
            QPainter painter{&pixmap};
            paint(&painter, pixmap.rect(), mode, state);
        }
        return pixmap;
    }

private:
    QByteArray m_svg;
    QColor m_color;
};

/// Fusion, with our own icons in Qt's message boxes, file dialogs and tool bars.
class OwnIconStyle : public QProxyStyle {
public:
    OwnIconStyle() : QProxyStyle{QStringLiteral("Fusion")} {}

    QIcon standardIcon(StandardPixmap which, const QStyleOption* option, const QWidget* widget) const override
    {
        switch (which) {
        case SP_MessageBoxQuestion: return icon("question", marks::accent);
        case SP_MessageBoxWarning: return icon("warning", marks::accent);
        case SP_MessageBoxCritical: return icon("error", marks::bad);
        case SP_ArrowBack: return icon("previous");
        case SP_ArrowForward:
        case SP_ToolBarHorizontalExtensionButton: return icon("next");
        case SP_FileDialogToParent: return icon("chevron-up");
        case SP_FileDialogNewFolder: return icon("add");
        case SP_FileDialogListView: return icon("grid");
        case SP_FileDialogDetailedView: return icon("report");
        default: return QProxyStyle::standardIcon(which, option, widget);
        }
    }
};

struct Colors {
    QColor window;
    QColor base;
    QColor button;
    QColor line;
    QColor text;
    QColor muted;
    QColor accentText;
    QColor selected;
};

QPalette paletteOf(const Colors& colors)
{
    QPalette palette{colors.button, colors.window};
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, colors.text);
        palette.setColor(QPalette::Disabled, role,
                         marks::faded(colors.muted, 255).darker(colors.window.lightness() < 128 ? 140 : 75));
    }
    palette.setColor(QPalette::Base, colors.base);
    palette.setColor(QPalette::AlternateBase, colors.selected);
    palette.setColor(QPalette::ToolTipBase, colors.button);
    palette.setColor(QPalette::Mid, colors.line);
    palette.setColor(QPalette::PlaceholderText, colors.muted);
    palette.setColor(QPalette::Highlight, marks::accent);
    palette.setColor(QPalette::HighlightedText, QColor{0x20, 0x16, 0x06});
    palette.setColor(QPalette::Link, colors.accentText);
    return palette;
}

} // namespace

Look storedLook()
{
    return QSettings{}.value(lookSetting).toBool() ? Look::Light : Look::Dark;
}

void applyLook(Look look)
{
    QSettings{}.setValue(lookSetting, look == Look::Light);
    const Colors colors =
        look == Look::Dark
            ? Colors{0x1f1e26, 0x17161c, 0x2d2c37, 0x383644, 0xdedce6, 0x9a97a8, marks::accent, 0x40342a}
            : Colors{0xf1f0f4, 0xffffff, 0xe2e0e8, 0xcfccd8, 0x24222c, 0x6a6778, 0x9a5a00, 0xfbe6c6};
    QApplication::setStyle(new OwnIconStyle);
    QApplication::setPalette(paletteOf(colors));
    qApp->setStyleSheet(QString::fromUtf8(resource(":/style/mattock.qss"))
                            .replace("$muted", colors.muted.name())
                            .replace("$health", look == Look::Dark ? "#b0403a" : "#f0a09a")
                            .replace("$progress", look == Look::Dark ? "#94601e" : "#f4c484"));
}

QIcon icon(const QString& name, const QColor& color)
{
    return QIcon{new LineIcon{resource(QStringLiteral(":/icons/%1.svg").arg(name)), color}};
}

QIcon pixelIcon(const QImage& image)
{
    QIcon result;
    constexpr int largest = 96;
    for (const int factor : {1, 2, 3, 4, 6, 8, 12}) {
        if (factor > 1 && factor * std::max(image.width(), image.height()) > largest) {
            break;
        }
        const QPixmap pixmap = QPixmap::fromImage(image.scaled(image.size() * factor));
        // Giving the selected state a picture of its own stops Qt from tinting the art.
        result.addPixmap(pixmap, QIcon::Normal);
        result.addPixmap(pixmap, QIcon::Selected);
    }
    return result;
}

} // namespace mattock
