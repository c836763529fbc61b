#pragma once

#include "widgets/generate/forms/filter_field.h"
#include "widgets/generate/passes/scope_layer.h"

namespace mattock {

/// Says where the chosen pass works: a switch for each way to limit that, and a row for each that is on.
class ScopeForm : public QWidget {
    Q_OBJECT

public:
    /// Its commands go into `menu`.
    ScopeForm(PassStack& stack, const PassPreviews& previews, ScopeLayer& layer, QMenu& menu);

private:
    enum class Limit { Area, Painted, Part, Rooms };
    static constexpr std::array allLimits{Limit::Area, Limit::Painted, Limit::Part, Limit::Rooms};

    QLayout* makeSwitches(QMenu& menu);
    QWidget* makeAreaRow();
    QWidget* makeMaskRow(ScopeLayer& layer, QMenu& menu);
    QWidget* makeFilterRow(const QString& label, FilterField* field, std::string PassScope::* filter);
    void setLimit(Limit limit, bool isOn);
    void change(const QString& title, const std::function<void(PassScope&)>& edit,
                PassStack::Undo undo = PassStack::Undo::Alone);
    /// The tags and the nodes of the level on show.
    std::vector<std::string> roomNames() const;
    void display();

    PassStack& m_stack;
    const PassPreviews& m_previews;
    /// One of each for each limit.
    QList<QAction*> m_switches;
    QList<QWidget*> m_rows;
    /// x, y, width and height.
    QList<NumberField*> m_numbers;
    QList<QAction*> m_maskCommands;
    QAction* m_showing;
    FilterField* m_part;
    FilterField* m_rooms;
};

} // namespace mattock
