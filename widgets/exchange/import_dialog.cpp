#include "widgets/exchange/import_dialog.h"

#include "model/limits.h"
#include "model/map/checks/piece_check.h"
#include "model/project/chunk_sizes.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/screen_fit.h"
#include "widgets/common/controls/strings.h"
#include "widgets/exchange/import_preview.h"
#include "widgets/exchange/mapping_table.h"

#include <QDialogButtonBox>
#include <QFileInfo>

#include <algorithm>

namespace mattock {

namespace {

/// A problem for the window, where the table and the fields stand for the command line's options.
QString sentenceOf(Problem problem)
{
    problem.optionAdvice.clear();
    problem.file = QFileInfo{qt(problem.file)}.fileName().toStdString();
    return qt(describe(problem));
}

bool isRuleFor(const std::string& rule, const std::string& from)
{
    return rule.substr(0, rule.rfind('=')) == from;
}

} // namespace

ImportDialog::ImportDialog(std::shared_ptr<const Snapshot> snapshot, QStringList paths, QWidget* parent)
    : QDialog{parent},
      m_snapshot{std::move(snapshot)},
      m_paths{std::move(paths)},
      m_rules{m_snapshot->project().settings.importRules},
      m_preview{new ImportPreview{m_snapshot}},
      m_table{named(new MappingTable{*m_snapshot->project().content, *m_snapshot->artOf({})},
                    "import_mapping", tr("What each value stands for"))},
      m_form{makeForm(nullptr)},
      m_kind{new ChoiceField{"import_kind", tr("Kind")}},
      m_layer{new ChoiceField{"import_layer", tr("Layer")}},
      m_chunkSize{
          named(new QLineEdit, "import_chunk_size", tr("Size of the chunks that bitmaps are cut into"))},
      m_tags{new TextField{"import_tags", tr("Tags"), tr("For every piece, with commas between")}},
      m_withThemes{named(new QCheckBox{tr("Make a theme of its Wang set")}, "import_themes",
                         tr("Make a theme of its Wang set"))},
      m_everyPixel{named(new QCheckBox{tr("Take every pixel for a cell")}, "import_every_pixel",
                         tr("Take every pixel for a cell"))},
      m_notes{named(new QPlainTextEdit, "import_notes", tr("Notes"))},
      m_verdict{named(makeHint(), "import_verdict", {})},
      m_import{named(new QPushButton{tr("Import")}, "import_start", tr("Import"))},
      m_job{[this](LatestJob<Reading>::ResultOrProblem result) { receive(std::move(result)); }}
{
    setWindowTitle(tr("Import %1")
                       .arg(m_paths.size() == 1 ? QFileInfo{m_paths.front()}.fileName()
                                                : qt(counted(countOf(m_paths), "file"))));
    m_kind->offer(pieceKindNames.all(), tr("Judged from each map"));
    const Size usual = usualChunkSize(m_snapshot->project());
    m_chunkSize->setPlaceholderText(QStringLiteral("%1×%2").arg(usual.width).arg(usual.height));
    m_notes->setReadOnly(true);
    m_notes->setTabChangesFocus(true);
    m_notes->setPlaceholderText(
        tr("What is skipped, assumed, defined or in need of mending is listed here."));
    arrange();
    connect(m_table, &MappingTable::chosen, this, &ImportDialog::setRule);
    connect(m_preview, &ImportPreview::choiceChanged, this, &ImportDialog::showVerdict);
    connect(m_kind, &ChoiceField::edited, this, &ImportDialog::reread);
    connect(m_layer, &ChoiceField::edited, this, &ImportDialog::reread);
    connect(m_chunkSize, &QLineEdit::textEdited, this, &ImportDialog::reread);
    connect(m_tags, &QLineEdit::textEdited, this, &ImportDialog::reread);
    connect(m_everyPixel, &QCheckBox::toggled, this, &ImportDialog::reread);
    connect(m_withThemes, &QCheckBox::toggled, this, &ImportDialog::reread);
    reread();
}

void ImportDialog::arrange()
{
    m_form->addRow(tr("Kind"), m_kind);
    m_form->addRow(tr("Cut into"), m_chunkSize);
    m_form->addRow(tr("Tags"), m_tags);
    m_form->addRow(tr("Layer"), m_layer);
    m_form->addRow(QString{}, m_withThemes);
    m_form->addRow(QString{}, m_everyPixel);
    m_form->setRowVisible(m_everyPixel, false);
    m_form->setRowVisible(m_layer, false);
    m_form->setRowVisible(m_withThemes, false);
    m_table->setFixedWidth(390);
    m_notes->setFixedHeight(6 * fontMetrics().lineSpacing());
    auto* buttons = makeDialogButtons(*this, QDialogButtonBox::Cancel);
    buttons->addButton(m_import, QDialogButtonBox::AcceptRole);

    auto* grid = new QGridLayout{this};
    grid->setSpacing(10);
    grid->addWidget(m_preview, 0, 0);
    grid->addWidget(m_table, 0, 1);
    grid->addWidget(m_notes, 1, 0);
    grid->addLayout(m_form, 1, 1);
    grid->addWidget(m_verdict, 2, 0);
    grid->addWidget(buttons, 2, 1);
    grid->setColumnStretch(0, 1);
    grid->setRowStretch(0, 1);
    m_import->setDefault(true);
    resizeWithinScreen(*this, {1120, 640});
}

Import ImportDialog::chosen() const
{
    return m_preview->chosen();
}

ImportDialog::Reading ImportDialog::read(const QStringList& paths, const Project& project,
                                         ImportOptions options)
{
    Reading reading;
    options.reading.notes = &reading.notes;
    try {
        reading.found = importFiles(paths, project, options);
    } catch (const Failure& failure) {
        reading.failure = failure.problem();
    }
    const Content content = reading.found.additions.addedTo(*project.content);
    for (std::size_t index = 0; index < reading.found.pieces.size(); ++index) {
        if (reading.found.unclear[index].empty()) {
            std::ranges::move(checkPiece(*reading.found.pieces[index], content),
                              std::back_inserter(reading.problems));
        }
    }
    return reading;
}

void ImportDialog::reread()
{
    ImportOptions options{
        .kind = pieceKindNames.find(m_kind->chosen()),
        .reading = {.layer = m_layer->chosen(), .keepsEveryPixel = m_everyPixel->isChecked()},
        .withThemes = m_withThemes->isChecked(),
        .previewing = true};
    const bool cutsChunks = options.kind == PieceKind::Chunk;
    m_form->setRowVisible(m_chunkSize, cutsChunks);
    options.chunkSize = cutsChunks ? parseChunkSize(m_chunkSize->text()) : std::nullopt;
    m_hasBadChunkSize = cutsChunks && !options.chunkSize && !m_chunkSize->text().trimmed().isEmpty();
    for (const QString& tag : m_tags->text().split(',')) {
        options.tags.push_back(tag.trimmed().toStdString());
    }
    Project project = m_snapshot->project();
    project.settings.importRules = m_rules;
    m_job.start([paths = m_paths, project, options](const IsCancelled& /*cancelled*/) {
        return read(paths, project, options);
    });
    showVerdict();
}

void ImportDialog::receive(LatestJob<Reading>::ResultOrProblem result)
{
    const auto* problem = std::get_if<Problem>(&result);
    Reading reading =
        problem != nullptr ? Reading{.failure = *problem} : std::get<Reading>(std::move(result));
    m_failure = reading.failure;
    if (m_layer->count() == 0 && reading.notes.layers.size() > 1) {
        m_layer->offer(reading.notes.layers, tr("Automatic"));
        m_form->setRowVisible(m_layer, true);
    }
    if (reading.notes.hasWangSet && !reading.found.pieces.empty()) {
        m_form->setRowVisible(m_withThemes, true);
    }
    if (reading.notes.hasReducedPicture) {
        m_form->setRowVisible(m_everyPixel, true);
    }
    showNotes(reading);
    showTerms(std::move(reading.notes.terms));
    if (reading.failure) {
        m_preview->displayNothing(tr("There is nothing to show."));
    } else {
        m_preview->display(std::move(reading.found));
    }
    showVerdict();
}

void ImportDialog::showTerms(std::vector<Term> terms)
{
    m_unsettled = static_cast<int>(
        std::ranges::count_if(terms, [](const Term& term) { return !term.meaning && !term.isDispensable; }));
    // Numbers are looked up, so they go in order; glyphs and names stay as they were met.
    const auto isNumber = [](const Term& term) { return parseInt(term.from).has_value(); };
    std::sort(terms.begin(), std::ranges::find_if_not(terms, isNumber), [](const Term& a, const Term& b) {
        return std::pair{a.vocabulary, parseInt(a.from)} < std::pair{b.vocabulary, parseInt(b.from)};
    });
    // The row for all the rest comes first, where it is found however many follow.
    std::vector<Term> rows;
    for (const Term& term : terms) {
        const auto isSame = [&](const Term& row) { return row.vocabulary == term.vocabulary; };
        if (std::ranges::any_of(rows, isSame)
            || std::ranges::any_of(terms, [&](const Term& row) { return isSame(row) && row.from == "*"; })) {
            continue;
        }
        Term& rest = rows.emplace_back(Term{.vocabulary = term.vocabulary,
                                            .from = "*",
                                            .label = tr("Anything unknown").toStdString(),
                                            .isDispensable = true});
        for (const std::string& rule :
             m_rules.contains(term.vocabulary) ? m_rules.at(term.vocabulary) : std::vector<std::string>{}) {
            rest.meaning = isRuleFor(rule, "*") ? meaningNamed(rule.substr(2), *m_snapshot->project().content)
                                                : rest.meaning;
        }
    }
    std::ranges::move(terms, std::back_inserter(rows));
    m_table->display(rows);
}

void ImportDialog::showNotes(const Reading& reading)
{
    constexpr int mostLines = 500;
    QStringList lines;
    for (const Problems* problems : {&reading.notes.warnings, &reading.problems}) {
        for (std::size_t index = 0; index < problems->size() && lines.size() < mostLines; ++index) {
            lines += sentenceOf((*problems)[index]);
        }
    }
    for (const std::string& line : reading.found.lines()) {
        lines += qt(line);
    }
    m_notes->setPlainText(lines.join('\n'));
}

void ImportDialog::showVerdict()
{
    const Import ticked = chosen();
    const bool isClear = std::ranges::all_of(ticked.unclear, &std::vector<Point>::empty);
    const std::vector<std::string> parts = ticked.counts();
    m_import->setEnabled(!m_job.busy() && !m_hasBadChunkSize && isClear && !parts.empty());
    if (m_hasBadChunkSize) {
        m_verdict->setText(
            tr("Write the size to cut into like 10×8, with sides from 3 to %1.").arg(limits::mapSide));
    } else if (m_job.busy()) {
        m_verdict->setText(tr("Reading…"));
    } else if (m_failure) {
        m_verdict->setText(tr("Nothing can be imported: %1.").arg(sentenceOf(*m_failure)));
    } else if (!isClear) {
        m_verdict->setText(tr("Choose a meaning for %1 in the table. The preview marks the cells.")
                               .arg(qt(counted(m_unsettled, "value"))));
    } else {
        m_verdict->setText(
            parts.empty()
                ? tr("Tick what you want to import.")
                : tr("Adds %1. The project remembers your choices in the table.").arg(qt(listed(parts))));
    }
}

void ImportDialog::setRule(const std::string& vocabulary, const std::string& from, const std::string& meaning)
{
    std::vector<std::string>& list = m_rules[vocabulary];
    std::erase_if(list, [&](const std::string& rule) { return isRuleFor(rule, from); });
    if (!meaning.empty()) {
        list.push_back(from + '=' + meaning);
    } else if (list.empty()) {
        m_rules.erase(vocabulary);
    }
    reread();
}

} // namespace mattock
