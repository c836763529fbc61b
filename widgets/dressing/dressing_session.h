#pragma once

#include "widgets/common/document/document.h"
#include "widgets/workspace/level_request.h"

namespace mattock {

/// What the editor of dressing has in hand: a dressing of the document, a rule of that, a choice of that, and
/// the level to try them on.
class DressingSession : public QObject {
    Q_OBJECT

public:
    /// Merged changes with one title undo as one, until `endGesture`.
    enum class Step { Own, Merged };

    explicit DressingSession(Document& document);

    Document& document() const { return m_document; }
    /// Each of these is null if there is none to have.
    const Dressing* dressing() const { return m_document.project().find<Dressing>(m_name); }
    const DressingRule* rule() const;
    const DressingChoice* choice() const;
    const Preset* preset() const { return m_document.project().find<Preset>(m_request.preset); }
    int ruleIndex() const { return m_rule; }
    int choiceIndex() const { return m_choice; }
    const LevelRequest& request() const { return m_request; }

    void open(const std::string& name);
    void chooseRule(int index);
    void chooseChoice(int index);
    void setRequest(LevelRequest request);

    /// An empty one, named after the preset. With `isForPreset`, that takes it in place of any that it has.
    /// In a list, `place` may say which pass does.
    void addDressing(bool isForPreset, std::optional<int> place = {});
    void duplicateDressing();
    void giveToPreset();

    /// After the chosen rule, under a free name.
    void addRule(DressingRule added);
    void removeRule();
    void moveRule(int from, int to);

    /// These do nothing if there is nothing to change.
    void change(const QString& title, const std::function<void(Dressing&)>& edit, Step step = Step::Own);
    void changeRule(const QString& title, const std::function<void(DressingRule&)>& edit,
                    Step step = Step::Own);
    void changeChoice(const QString& title, const std::function<void(DressingChoice&)>& edit,
                      Step step = Step::Own);
    void endGesture() { m_gesture = m_document.newGesture(); }

Q_SIGNALS:
    /// The project has changed, or what is in hand.
    void changed();

private:
    void follow(const Patch& patch, bool fromHistory);
    void followDressing(const EditOf<Dressing>& edit, bool showsChange);
    /// Falls back on what there is, and announces it.
    void settle();

    Document& m_document;
    std::string m_name;
    int m_rule = 0;
    int m_choice = 0;
    LevelRequest m_request;
    QString m_gesture;
};

} // namespace mattock
