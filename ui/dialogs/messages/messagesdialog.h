#pragma once

#include "models/items/messagemodel.h"
#include "models/messages/messagesearch.h"
#include "models/presentation/messagejobs.h"

#include <QDialog>

class QLineEdit;
class QSettings;
class QSpinBox;
class QStackedWidget;

namespace groupscope {
class Banner;
class Label;
class MessageView;
class TableView;

/// Pages through the messages of a topic, searches them, and points at those that a stuck group may have failed on.
class MessagesDialog : public QDialog
{
    Q_OBJECT

public:
    /// Where it opens. With neither an offset nor a time, that is the log's end.
    struct Place
    {
        TopicPartition partition;
        QString group = {}; ///< Whose commit the offset is, or was.
        Count offset = {};
        std::optional<Time> time = {};
        bool isStuck = false; ///< The group did not get past what follows the offset.
    };

    MessagesDialog(const Workspace& workspace, QSettings& settings, const Place& place, QWidget* parent);

signals:
    /// The user has seen the records from `commit` up to `target`, and wants the group to go on from there.
    void skipRequested(const QString& group, const TopicPartition& partition, qint64 commit, qint64 target);

private:
    using PageResult = MessageJobs::Result<MessagePage>;
    using Paging = std::function<PageResult(MessageReader&)>;

    QLayout* makeControls();
    void goTo(const Place& place);
    void goToTyped();
    void turnPage(bool forwards);
    /// Selects the first message from `selected` on, or else the last.
    void load(const Paging& paging, Count selected);
    void showPage(const PageResult& page, Count selected);
    void search();
    void showMatches(const MessageSearch& search);
    void showSelected();
    void refreshCommits();
    void offerSkip();
    void askToSkip();
    void say(Tone tone, const QString& text, const QString& action = {}, const std::function<void()>& act = {});
    bool showsMatches() const;
    std::optional<Message> selected() const;
    /// Of the group that it was opened for, on the partition on show.
    Count commit() const;

    const Workspace& m_workspace;
    const Place m_opening;
    TopicPartition m_partition;
    MessageJobs m_jobs;
    Paging m_paging;
    MessagePage m_page;
    QHash<QString, Suspicion> m_suspects; ///< They stay marked on other pages.
    QString m_schemaProblem;
    std::function<void()> m_bannerAction;
    MessageModel m_pageTable {MessageModel::OnePartition};
    MessageModel m_matchTable {MessageModel::Matches};
    QSpinBox* m_partitionBox;
    QLineEdit* m_goTo;
    QPushButton* m_earlier;
    QPushButton* m_later;
    QLineEdit* m_searchText;
    QPushButton* m_searchRange;
    Banner* m_banner;
    QStackedWidget* m_tables;
    TableView* m_pageView;
    TableView* m_matchView;
    MessageView* m_message;
    Label* m_footer;
    QPushButton* m_inPlace;
    QPushButton* m_skip;
};
}
