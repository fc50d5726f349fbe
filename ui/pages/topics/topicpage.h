#pragma once

#include "models/items/topicgroupmodel.h"
#include "models/items/topicpartitionmodel.h"
#include "ui/pages/page.h"

class QSettings;

namespace groupscope {
class Tiles;

/// One topic: its partitions and settings, and where each group stands on its log.
class TopicPage : public Page
{
    Q_OBJECT

public:
    TopicPage(Workspace& workspace, QSettings& settingsFile);

    void open(const Link& link) override;
    void refresh() override;
    Header header() const override;
    Hints hints() const override;
    bool hasItsData() const override;

private:
    void refreshReaders();
    static QString describeSettings(const TopicSettings& settings);

    QString m_name;
    TopicSummaryPtr m_topic;
    TopicGroupModel m_readers;
    TopicPartitionModel m_logs;
    Tiles* m_tiles;
    QLabel* m_settings;
    Label* m_readerNote;
    TableView* m_readerView;
    TableView* m_logView;
};
}
