#include "widgets/content/content_questions.h"

#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/fields.h"
#include "widgets/common/controls/layouts.h"
#include "widgets/common/controls/strings.h"

#include <QCoreApplication>
#include <QDialog>
#include <QMessageBox>
#include <QRadioButton>

namespace mattock {

namespace {

class KindRemovalDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(KindRemovalDialog)

public:
    KindRemovalDialog(const Project& project, int index, KindRemoval outright, QWidget* parent)
        : QDialog{parent},
          m_project{project},
          m_index{index},
          m_removal{std::move(outright)},
          m_turn{named(new QRadioButton{tr("&Turn them into")}, "turn_entities", tr("Turn them into"))},
          m_heir{new ChoiceField{"kind_heir", tr("The kind that they become")}},
          m_effects{named(makeHint(), "removal_effects", {})}
    {
        const std::string& name = project.content->customKinds.at(index).name;
        setWindowTitle(tr("Delete the kind %1").arg(qt(name)));
        setMinimumWidth(420);
        std::vector<std::string> others = namesOf(project.content->customKinds);
        std::erase(others, name);
        m_heir->offer(others);
        QLabel* uses = named(makeLabel(describeUses(qt(name))), "removal_uses", {});
        uses->setWordWrap(true);
        auto* remove = named(new QRadioButton{tr("&Remove them")}, "remove_entities", tr("Remove them"));
        remove->setChecked(true);
        m_effects->setMinimumHeight(3 * fontMetrics().lineSpacing());
        m_effects->setAlignment(Qt::AlignTop);
        QDialogButtonBox* buttons = makeDialogButtons(*this, QDialogButtonBox::Cancel);
        buttons->addButton(tr("Delete the kind"), QDialogButtonBox::AcceptRole)->setObjectName("agree");
        setLayout(makeColumn({uses, remove, makeRow({m_turn, {m_heir, 1}}), {m_effects, 1}, buttons}, 10));
        if (others.empty() || !m_removal.isPlaced()) {
            for (QWidget* choice : std::initializer_list<QWidget*>{remove, m_turn, m_heir}) {
                choice->hide();
            }
        }

        connect(m_turn, &QRadioButton::toggled, this, [this] { reconsider(); });
        connect(m_heir, &ChoiceField::edited, this, [this] {
            m_turn->setChecked(true);
            reconsider();
        });
        m_effects->setText(describeEffects());
    }

    const KindRemoval& removal() const { return m_removal; }

private:
    void reconsider()
    {
        m_removal = removeKind(m_project, m_index, m_turn->isChecked() ? m_heir->chosen() : "");
        m_effects->setText(describeEffects());
    }

    QString describeUses(const QString& name) const
    {
        QStringList uses;
        if (m_removal.entities > 0) {
            std::vector<std::string> holders;
            if (m_removal.pieces > 0) {
                holders.push_back(counted(m_removal.pieces, "piece"));
            }
            if (m_removal.flows > 0) {
                holders.push_back(counted(m_removal.flows, "flow"));
            }
            uses += tr("%1 in %2").arg(countedEntities(m_removal.entities), qt(listed(holders)));
        }
        if (m_removal.scatterLines > 0) {
            uses += qt(counted(m_removal.scatterLines, "scatter line"));
        }
        if (m_removal.dressingRules > 0) {
            uses += tr("a place in %1").arg(qt(counted(m_removal.dressingRules, "dressing rule")));
        }
        if (m_removal.passes > 0) {
            uses += m_removal.passes == 1 ? tr("a pass that scatters it")
                                          : tr("%1 passes that scatter it").arg(m_removal.passes);
        }
        return uses.isEmpty() ? tr("“%1” is in no piece, but has fields.").arg(name)
                              : tr("“%1” has %2.").arg(name, uses.join(tr(", and ")));
    }

    QString describeEffects() const
    {
        QStringList effects;
        if (!m_turn->isChecked()
            && m_removal.entities + m_removal.scatterLines + m_removal.dressingRules > 0) {
            effects += m_removal.references > 0 ? tr("They will be removed, with %1 to them.")
                                                      .arg(qt(counted(m_removal.references, "reference")))
                                                : tr("They will be removed.");
        }
        if (!m_turn->isChecked() && m_removal.passes > 0) {
            effects += tr("Its passes will be switched off.");
        }
        if (!m_removal.fieldsHandedOn.empty()) {
            effects += tr("“%1” will gain %2, so that they keep their values.")
                           .arg(qt(m_heir->chosen()), qt(listed(m_removal.fieldsHandedOn)));
        }
        if (m_removal.valuesLost > 0) {
            effects += tr("%1 will be lost or cut short.").arg(qt(counted(m_removal.valuesLost, "value")));
        }
        if (!m_removal.fieldsDeleted.empty()) {
            effects +=
                tr("The fields that nothing else has go too: %1.").arg(qt(listed(m_removal.fieldsDeleted)));
        }
        return (effects << tr("Undo brings everything back.")).join(' ');
    }

    const Project& m_project;
    int m_index;
    KindRemoval m_removal;
    QRadioButton* m_turn;
    ChoiceField* m_heir;
    QLabel* m_effects;
};

} // namespace

QString countedEntities(int count)
{
    return count == 1 ? QObject::tr("1 entity") : QObject::tr("%1 entities").arg(count);
}

bool agreesToLoss(const FieldRevision& revision, const QString& title, const QString& verb, QWidget* parent)
{
    QStringList lost;
    if (revision.valuesLost > 0) {
        lost += qt(counted(revision.valuesLost, "value"));
    }
    if (revision.losesDefault) {
        lost += QObject::tr("the default");
    }
    if (lost.isEmpty()) {
        return true;
    }
    QMessageBox box{QMessageBox::Warning, title, title + '?', QMessageBox::Cancel, parent};
    box.setTextFormat(Qt::PlainText);
    box.setInformativeText(QObject::tr("%1 would be lost, in whole or in part. Undo brings everything back.")
                               .arg(capitalised(lost.join(QObject::tr(" and ")))));
    QPushButton* agree = box.addButton(verb, QMessageBox::AcceptRole);
    agree->setObjectName("agree");
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    return box.clickedButton() == agree;
}

std::optional<KindRemoval> askToRemoveKind(const Project& project, int index, QWidget* parent)
{
    KindRemoval outright = removeKind(project, index);
    if (!outright.isPlaced() && outright.fieldsDeleted.empty()) {
        return outright;
    }
    KindRemovalDialog dialog{project, index, std::move(outright), parent};
    return dialog.exec() == QDialog::Accepted ? std::optional{dialog.removal()} : std::nullopt;
}

} // namespace mattock
