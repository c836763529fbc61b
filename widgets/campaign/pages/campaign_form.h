#pragma once

#include "widgets/campaign/session/campaign_session.h"
#include "widgets/common/controls/fields.h"

#include <QFormLayout>

namespace mattock {

/// A form whose fields are tied to the session's campaign: each shows it, and each edit can be undone.
class CampaignForm : public QWidget {
    Q_OBJECT

public:
    struct Label {
        QString id;
        QString text;
        QString tip;
    };

    /// How a field reads and writes its value.
    template <class T>
    struct Tie {
        std::function<T(Campaign&)> get;
        std::function<void(Campaign&, const T&)> set;

        /// From a function that finds the value in a campaign.
        template <std::invocable<Campaign&> Find>
        Tie(const Find& find)
            : get{[find](Campaign& campaign) { return std::invoke(find, campaign); }},
              set{[find](Campaign& campaign, const T& value) { std::invoke(find, campaign) = value; }}
        {
        }
        Tie(decltype(get) getter, decltype(set) setter) : get{std::move(getter)}, set{std::move(setter)} {}
    };

    using Names = std::function<std::vector<std::string>(const Project&)>;

    /// The form is hidden, and its ties are not used, unless `applies` to the campaign.
    explicit CampaignForm(CampaignSession& session, std::function<bool(const Campaign&)> applies = {});

    QFormLayout& rows() { return *m_rows; }
    void addHeading(const QString& text);
    NumberField* addNumber(const Label& label, int min, int max, const Tie<int>& tie,
                           const QString& suffix = {});
    TextField* addText(const Label& label, const Tie<std::string>& tie);
    void addChoice(const Label& label, const Names& names, const QString& emptyText,
                   const Tie<std::string>& tie);
    void addFlag(const Label& label, const Tie<bool>& tie);
    void addColor(const Label& label, const Tie<Color>& tie);
    /// A box to tick for each name.
    void addChecklist(const Label& label, const Names& names, const Tie<std::vector<std::string>>& tie);
    /// The parameters of a preset, where any that is changed becomes an override.
    void addOverrides(const QString& id, const Tie<std::string>& preset, const Tie<FieldValues>& tie);
    /// Runs whenever the form is brought up to date, on a copy of the campaign.
    void onDisplay(std::function<void(Campaign&)> display) { m_displays.push_back(std::move(display)); }

    void refresh();

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    void addRow(const Label& label, QWidget* field);

    template <class T>
    void commit(const Label& label, const Tie<T>& tie, const T& value, bool isGesture = false)
    {
        m_session.edit(
            tr("Change %1").arg(label.text.toLower()), [&](Campaign& campaign) { tie.set(campaign, value); },
            isGesture ? label.id : QString{});
        // The tie may have refused or adjusted the value.
        refresh();
    }

    CampaignSession& m_session;
    std::function<bool(const Campaign&)> m_applies;
    QWidget* m_body;
    QFormLayout* m_rows;
    std::vector<std::function<void(Campaign&)>> m_displays;
};

} // namespace mattock
