#include "widgets/paint/forms/chance_form.h"

#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/strings.h"
#include "widgets/paint/forms/form_parts.h"

namespace mattock {
namespace {

int rollsLeft(const Chance& chance)
{
    int left = rollSides;
    for (const Chance::Outcome outcome : chance.outcomes) {
        left -= outcome.percent;
    }
    return left;
}

} // namespace

ChanceForm::ChanceForm(PaintSession& session)
    : m_session{session},
      m_form{makeForm(this)},
      m_title{makeTitle()},
      m_otherwise{new ChoiceField{"chance_otherwise", tr("The tile for the rest")}},
      m_add{makeSmallButton("chance_add", tr("Add an outcome"), "add")},
      m_group{makeBareNumber("chance_group", tr("Cells and entities with the same number come out together"),
                             noGroup, limits::statistic)}
{
    m_group->setLowestText(tr("none"));
    m_form->addRow(m_title);
    m_form->addRow(tr("Else"), inRow({m_otherwise, m_add}));
    m_form->addRow(tr("Group"), m_group);
    connect(m_otherwise, &ChoiceField::edited, this, [this](const std::string& name) {
        change([&](Chance& changed) { changed.otherwise = tileNamed(name); });
    });
    connect(m_group, &NumberField::edited, this,
            [this](int group) { change([&](Chance& changed) { changed.group = group; }); });
    connect(m_add, &QToolButton::clicked, this, [this] {
        change([](Chance& changed) {
            changed.outcomes.push_back({TileId::Water, std::min(10, rollsLeft(changed))});
        });
    });
    for (const auto signal :
         {&PaintSession::selectionChanged, &PaintSession::inkChanged, &PaintSession::restyled}) {
        connect(&session, signal, this, &ChanceForm::display);
    }
}

const Chance* ChanceForm::chance() const
{
    return m_session.chance() != nullptr ? m_session.chance() : std::get_if<Chance>(&m_session.ink());
}

TileId ChanceForm::tileNamed(const std::string& name) const
{
    return m_session.document().content().tiles.find(name).value_or(TileId::Floor);
}

void ChanceForm::addRow()
{
    const int index = countOf(m_rows);
    const auto id = [index](const char* part) { return QStringLiteral("chance_%1_%2").arg(part).arg(index); };
    auto* tile = new ChoiceField{id("tile"), tr("Tile")};
    NumberField* percent = makeBareNumber(id("percent"), tr("How often"), 1, rollSides, "%");
    QToolButton* remove = makeSmallButton(id("remove"), tr("Remove this outcome"), "delete");
    m_rows.push_back({inRow({tile, remove}), tile, percent, remove});
    m_form->insertRow(index + 1, percent, m_rows.back().holder);
    connect(tile, &ChoiceField::edited, this, [this, index](const std::string& name) {
        change([&](Chance& changed) { changed.outcomes.at(index).tile = tileNamed(name); });
    });
    connect(percent, &NumberField::edited, this, [this, index](int wanted) {
        change([&](Chance& changed) {
            int& share = changed.outcomes.at(index).percent;
            share = std::min(wanted, share + rollsLeft(changed));
        });
    });
    connect(remove, &QToolButton::clicked, this, [this, index] {
        change([&](Chance& changed) { changed.outcomes.erase(changed.outcomes.begin() + index); });
    });
}

void ChanceForm::change(const std::function<void(Chance&)>& edit)
{
    if (chance() == nullptr) {
        return;
    }
    Chance changed = *chance();
    edit(changed);
    if (m_session.chance() != nullptr) {
        m_session.changeChance(tr("Change a chance"), changed);
    } else {
        m_session.setInk(changed);
    }
}

void ChanceForm::display()
{
    const Chance* shown = chance();
    if (shown == nullptr) {
        return;
    }
    const TileSet& tiles = m_session.document().content().tiles;
    const auto show = [&tiles](ChoiceField& field, TileId tile) {
        field.offer(namesOf(tiles.all()));
        field.display(tiles[tile].name);
    };
    m_title->setText(m_session.chance() == nullptr
                         ? tr("The chance on the brush")
                         : tr("The chance of %1")
                               .arg(qt(counted(countOf(cellsWith(m_session.piece()->map, *shown)), "cell"))));
    while (m_rows.size() < shown->outcomes.size()) {
        addRow();
    }
    for (std::size_t index = 0; index < m_rows.size(); ++index) {
        const Row& row = m_rows[index];
        m_form->setRowVisible(row.holder, index < shown->outcomes.size());
        if (index < shown->outcomes.size()) {
            show(*row.tile, shown->outcomes[index].tile);
            row.percent->display(shown->outcomes[index].percent);
            row.remove->setEnabled(shown->outcomes.size() > 1);
        }
    }
    show(*m_otherwise, shown->otherwise);
    m_add->setEnabled(rollsLeft(*shown) > 0);
    m_group->display(shown->group);
}

} // namespace mattock
