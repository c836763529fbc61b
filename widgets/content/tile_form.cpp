#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/layouts.h"
#include "widgets/common/controls/strings.h"
#include "widgets/common/controls/typing.h"
#include "widgets/content/form_page.h"
#include "widgets/content/value_editor.h"
#include "widgets/themes/theme_commands.h"

#include <QCoreApplication>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace mattock {

namespace {

/// Lives as long as its page.
class TileRows : public QObject {
    Q_DECLARE_TR_FUNCTIONS(TileRows)

public:
    explicit TileRows(FormPage& page) : QObject{&page}, m_page{page}, m_session{page.session()} {}

    void fill()
    {
        m_page.addProperty("name");
        if (m_session.place().index >= countOf(TileSet{}.all())) {
            m_page.form().addRow(tr("Art"), makeArtRow());
        } else if (static_cast<TileId>(m_session.place().index) != TileId::Void) {
            m_page.form().addRow(tr("Art"), makeOwnArtButton());
        }
        for (const char* key : {"glyph", "walkable", "opaque", "color"}) {
            m_page.addProperty(key);
        }
        m_page.form().addRow(makeHeading(tr("Underfoot")));
        m_page.addProperty("step_damage");
        m_page.addProperty("step_turns");
        m_page.addLight();
        m_page.form().addRow(makeHeading(tr("Fields")));
        for (const CustomField& field : m_session.fieldsInHand()) {
            addValue(field);
        }
        m_page.addFieldButton([] { return std::string{owners::tile}; });
    }

private:
    const Tile& tile() const { return m_session.content().tiles.all().at(m_session.place().index); }

    void editArt()
    {
        finishTyping();
        editTheme(m_session.document(), {}, *m_page.window(), {ThemePart::Kind::Tile, tile().name});
    }

    QWidget* makeOwnArtButton()
    {
        auto* button = named(new QPushButton{tr("From your own sheet…")}, "content_own_tile_art",
                             tr("Draw it from your own sheet"));
        button->setIconSize({2 * usualSpriteSize, 2 * usualSpriteSize});
        connect(button, &QPushButton::clicked, this, &TileRows::editArt);
        m_page.onDisplay(
            [this, button] { button->setIcon(m_session.pictureOf(ContentList::Tiles, tile().name)); });
        return button;
    }

    QLayout* makeArtRow()
    {
        auto* button =
            named(new QPushButton{tr("Draw it as")}, "content_tile_art", tr("Draw it as another tile"));
        button->setIconSize({2 * usualSpriteSize, 2 * usualSpriteSize});
        auto* menu = new QMenu{button};
        button->setMenu(menu);
        connect(menu, &QMenu::aboutToShow, this, [this, menu] { offerArt(*menu); });
        m_page.onDisplay(
            [this, button] { button->setIcon(m_session.pictureOf(ContentList::Tiles, tile().name)); });
        QAction* own =
            makeAction(this, {"own_tile_art", tr("From your own sheet…"), "theme"}, [this] { editArt(); });
        return makeRow({{button, 1}, makeButton(own)}, 2);
    }

    void offerArt(QMenu& menu)
    {
        menu.clear();
        menu.addAction(tr("Its own colour"), this, [this] { m_session.redrawTile({}); });
        menu.addSeparator();
        for (const Tile& other : m_session.content().tiles.all()) {
            if (other.name != tile().name
                && m_session.document().project().theme({})->tiles.contains(other.name)) {
                menu.addAction(m_session.pictureOf(ContentList::Tiles, other.name),
                               withoutMnemonic(qt(other.name)), this,
                               [this, source = other.name] { m_session.redrawTile(source); });
            }
        }
    }

    void addValue(const CustomField& field)
    {
        constexpr int widestLabel = 90;
        auto* editor = new ValueEditor{
            {.id = "tile_field_" + qt(field.name),
             .spoken = qt(field.name),
             .get = [this,
                     name =
                         field.name] { return tile().fields.contains(name) ? tile().fields.at(name) : ""; },
             .set = [this, field](const FieldValue& value) { m_session.setTileValue(field, value); }}};
        QLabel* label =
            makeLabel(m_page.fontMetrics().elidedText(qt(field.name), Qt::ElideRight, widestLabel));
        label->setToolTip(plainTip(qt(field.name)));
        m_page.form().addRow(label, editor);
        m_page.onDisplay([editor, field] { editor->display(field); });
    }

    FormPage& m_page;
    ContentSession& m_session;
};

} // namespace

void fillTileForm(FormPage& page)
{
    (new TileRows{page})->fill();
}

} // namespace mattock
