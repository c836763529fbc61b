#include "widgets/themes/theme_questions.h"

#include "widgets/common/controls/strings.h"

#include <QCoreApplication>
#include <QMessageBox>
#include <QPushButton>

namespace mattock {

namespace {

struct ThemeQuestions {
    Q_DECLARE_TR_FUNCTIONS(ThemeQuestions)
};

QString listedBriefly(std::vector<std::string> names)
{
    constexpr int mostNamed = 8;
    if (const int more = countOf(names) - mostNamed; more > 1) {
        names.resize(mostNamed);
        names.push_back(ThemeQuestions::tr("%1 more").arg(more).toStdString());
    }
    return qt(listed(names));
}

bool agreesToLoseArt(const QString& question, const QString& verb, const std::vector<DocumentName>& painted,
                     const std::vector<std::string>& props, QStringList losses, QWidget& parent)
{
    if (!props.empty()) {
        losses.prepend(ThemeQuestions::tr("Props that lose their pictures: %1.").arg(listedBriefly(props)));
    }
    if (!painted.empty()) {
        losses.prepend(ThemeQuestions::tr("Painted from it: %1. Those cells are kept, but show as missing.")
                           .arg(describeDocuments(painted)));
    }
    if (losses.isEmpty()) {
        return true;
    }
    QMessageBox box{QMessageBox::Warning, verb, question + "\n\n" + losses.join("\n\n"), QMessageBox::Cancel,
                    &parent};
    box.setTextFormat(Qt::PlainText);
    QPushButton* agree = box.addButton(verb, QMessageBox::DestructiveRole);
    agree->setObjectName("agree");
    agree->setAutoDefault(false);
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    return box.clickedButton() == agree;
}

} // namespace

QString describeDocuments(const std::vector<DocumentName>& documents)
{
    std::map<std::string_view, std::vector<std::string>> byNoun;
    for (const auto& [noun, name] : documents) {
        byNoun[noun].push_back(name);
    }
    QStringList groups;
    for (const auto& [noun, names] : byNoun) {
        groups.append((names.size() == 1 ? ThemeQuestions::tr("the %1 %2") : ThemeQuestions::tr("the %1s %2"))
                          .arg(qt(noun), listedBriefly(names)));
    }
    return groups.join("; ");
}

QString sentenceAbout(const Problem& problem)
{
    const QString message = qt(problem.message);
    return (message.startsWith("the ") ? capitalised(message) : message) + '.';
}

bool agreesToRemoveSheet(const ThemeDraft& draft, const std::string& sheet,
                         const std::vector<DocumentName>& painted, QWidget& parent)
{
    QStringList losses;
    if (const std::vector<std::string> parts = draft.partsFrom(sheet); !parts.empty()) {
        losses.append(ThemeQuestions::tr("Parts that lose their sprites: %1.").arg(listedBriefly(parts)));
    }
    return agreesToLoseArt(ThemeQuestions::tr("Remove the sheet %1?").arg(qt(sheet)),
                           ThemeQuestions::tr("Remove the sheet"), painted, draft.propsFrom(sheet), losses,
                           parent);
}

bool agreesToDeleteTheme(const Project& project, const std::string& theme, QWidget& parent)
{
    std::vector<std::string> props;
    for (const auto& entry : project.theme(theme)->props) {
        const auto hasIt = [&entry](const auto& any) { return any->props.contains(entry.first); };
        if (!contains(entry.first, '/') && std::ranges::count_if(project.themes, hasIt) == 1) {
            props.push_back(entry.first);
        }
    }
    return agreesToLoseArt(ThemeQuestions::tr("Delete the theme %1?").arg(qt(theme)),
                           ThemeQuestions::tr("Delete the theme"), paintedFrom(project, theme), props, {},
                           parent);
}

} // namespace mattock
