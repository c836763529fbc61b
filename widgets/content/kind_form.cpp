#include "model/project/edits/kind_sprites.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/layouts.h"
#include "widgets/common/controls/look.h"
#include "widgets/common/controls/strings.h"
#include "widgets/common/controls/typing.h"
#include "widgets/content/form_page.h"
#include "widgets/content/sprite_picker.h"
#include "widgets/render/kind_look.h"
#include "widgets/themes/prop_dialog.h"
#include "widgets/themes/theme_commands.h"

#include <QCoreApplication>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace mattock {

namespace {

constexpr QSize kindPictureSize{2 * usualSpriteSize, 2 * usualSpriteSize};

QIcon plainIcon(KindIcon shape, Color color)
{
    return pixelIcon(imageOf(KindLook{.icon = shape, .color = color}));
}

/// Lives as long as its page.
class KindRows : public QObject {
    Q_DECLARE_TR_FUNCTIONS(KindRows)

public:
    explicit KindRows(FormPage& page) : QObject{&page}, m_page{page}, m_session{page.session()} {}

    void fill()
    {
        QFormLayout& form = m_page.form();
        m_page.addProperty("name");
        m_page.addProperty("help");
        form.addRow(tr("Sprite"), makeSpriteRow());
        form.addRow(tr("Prop"), makePropButton());
        form.addRow(tr("Icon"), makeIcons());
        m_page.addProperty("color");

        form.addRow(makeHeading(tr("Fields")));
        addFields();

        form.addRow(makeHeading(tr("On the map")));
        form.addRow(tr("Size"), makeRow({{m_page.makeEditor({m_session.place(), "width"}), 1},
                                         makeCaption(QStringLiteral("×")),
                                         {m_page.makeEditor({m_session.place(), "height"}), 1}}));
        for (const char* key : {"resizable", "solid", "stands_on", "facing"}) {
            m_page.addProperty(key);
        }
        QWidget* facings = makeFacings();
        form.addRow(tr("Sprites"), facings);
        m_page.showRowWhile(facings, [this] { return kind().hasFacing; });
        m_page.addProperty("max_per_piece");
        m_page.addProperty("max_per_level");
        m_page.addLight();
    }

private:
    const CustomKind& kind() const { return m_session.content().customKinds.at(m_session.place().index); }
    std::shared_ptr<const ThemeArt> art() const { return m_session.document().snapshot()->artOf({}); }

    std::string keyFor(std::optional<Side> facing) const
    {
        return facing ? facingSpriteKey(kind().name, *facing) : kind().name;
    }

    bool hasSprite(std::optional<Side> facing) const
    {
        const auto isInATheme = [this](std::optional<Side> side) {
            return std::ranges::any_of(m_session.document().project().themes, [&](const auto& theme) {
                return theme->entities.contains(keyFor(side)) || theme->props.contains(keyFor(side));
            });
        };
        return isInATheme(facing) || (!facing && std::ranges::any_of(allSides, isInATheme));
    }

    /// To take one of the theme's sprites, to point at one on a sheet, and to do without.
    QList<QAction*> makeSpriteActions(std::optional<Side> facing)
    {
        const QString suffix = facing ? '_' + qt(compassNames[*facing]) : QString{};
        QAction* pick =
            makeAction(this, {"pick_sprite" + suffix, tr("One of the theme's sprites…")}, [this, facing] {
                const std::string key = keyFor(facing);
                if (const auto source = pickSprite(*art(), key, *m_page.window())) {
                    m_session.borrowSprite(key, *source);
                }
            });
        QAction* own =
            makeAction(this, {"own_sprite" + suffix, tr("From your own sheet…"), "theme"}, [this, facing] {
                finishTyping();
                editTheme(m_session.document(), {}, *m_page.window(),
                          {ThemePart::Kind::Entity, keyFor(facing)});
            });
        QAction* drop = makeAction(
            this,
            {"drop_sprite" + suffix, facing ? tr("Use the usual sprite") : tr("Use the plain icon"), "erase"},
            [this, facing] { m_session.dropSprites(facing); });
        m_page.onDisplay([this, drop, facing] { drop->setEnabled(hasSprite(facing)); });
        return {pick, own, drop};
    }

    QLayout* makeSpriteRow()
    {
        const QList<QAction*> actions = makeSpriteActions({});
        auto* button = named(new QPushButton{tr("Choose…")}, "content_sprite", tr("Choose the sprite"));
        button->setIconSize(kindPictureSize);
        button->setToolTip(actions.front()->text());
        connect(button, &QPushButton::clicked, actions.front(), &QAction::trigger);
        m_page.onDisplay(
            [this, button] { button->setIcon(m_session.pictureOf(ContentList::Kinds, kind().name)); });
        return makeRow({{button, 1}, makeButton(actions.at(1)), makeButton(actions.at(2))}, 2);
    }

    QWidget* makePropButton()
    {
        auto* button = named(new QPushButton{tr("Picture and solid cells…")}, "content_prop",
                             tr("Picture and solid cells"));
        button->setToolTip(tr("Give it a picture of several sprites, and say which of its cells block"));
        connect(button, &QPushButton::clicked, this, [this] {
            finishTyping();
            editProp(m_session.document(), kind().name, *m_page.window());
        });
        return button;
    }

    QWidget* makeFacings()
    {
        QBoxLayout* row = makeRow({}, 2);
        const QStringList names{tr("Facing north"), tr("Facing east"), tr("Facing south"), tr("Facing west")};
        for (const Side facing : allSides) {
            auto* menu = new QMenu{&m_page};
            menu->addActions(makeSpriteActions(facing));
            const QString& name = names.at(static_cast<int>(facing));
            QToolButton* button = named(makeMenuButton(name, "theme", menu, Qt::ToolButtonTextUnderIcon),
                                        "content_sprite_" + qt(compassNames[facing]), name);
            button->setText(qt(compassNames[facing]).toUpper());
            button->setIconSize(kindPictureSize);
            button->setProperty("tight", true);
            m_page.onDisplay([this, button, facing] { button->setIcon(kindIcon(kind(), *art(), facing)); });
            row->addWidget(button);
        }
        row->addStretch();
        return layOut(new QWidget, {}, row);
    }

    QWidget* makeIcons()
    {
        constexpr int across = 4;
        auto* grid = new QGridLayout;
        grid->setSpacing(0);
        for (int index = 0; index < countOf(kindIconNames.names); ++index) {
            const auto shape = static_cast<KindIcon>(index);
            const std::string name{kindIconNames[shape]};
            auto* button = named(new QToolButton, "content_icon_" + qt(name), labelFor(name));
            button->setToolTip(tr("%1, where a theme has no sprite for it").arg(labelFor(name)));
            button->setCheckable(true);
            button->setAutoExclusive(true);
            button->setIconSize(kindPictureSize);
            button->setProperty("tight", true);
            button->setProperty("picture", true);
            connect(button, &QToolButton::clicked, this,
                    [this, name] { m_session.set({m_session.place(), "icon"}, name); });
            m_page.onDisplay([this, button, shape] {
                button->setIcon(plainIcon(shape, kind().color));
                button->setChecked(kind().icon == shape);
            });
            grid->addWidget(button, index / across, index % across);
        }
        grid->setColumnStretch(across, 1);
        return layOut(new QWidget, {}, grid);
    }

    void addFields()
    {
        constexpr int widestName = 150;
        const std::vector<CustomField>& fields = m_session.content().fields;
        for (int index = 0; index < countOf(fields); ++index) {
            const CustomField& field = fields[index];
            if (!field.belongsTo(kind().name)) {
                continue;
            }
            const QString name = m_page.fontMetrics().elidedText(qt(field.name), Qt::ElideRight, widestName);
            QAction* go = makeAction(this, {"go_to_field_" + qt(field.name), withoutMnemonic(name), "note"},
                                     [this, index] {
                                         finishTyping();
                                         m_session.choose({ContentList::Fields, index});
                                     });
            go->setToolTip(plainTip(tr("Go to the field %1").arg(qt(field.name))));
            const QString type = qt(fieldTypeNames[field.type]);
            m_page.form().addRow(makeRow({makeButton(go, Qt::ToolButtonTextBesideIcon), emptySpace,
                                          makeCaption(field.isList ? tr("%1 list").arg(type) : type)}));
        }
        m_page.addFieldButton([this] { return kind().name; });
    }

    FormPage& m_page;
    ContentSession& m_session;
};

} // namespace

void fillKindForm(FormPage& page)
{
    (new KindRows{page})->fill();
}

} // namespace mattock
