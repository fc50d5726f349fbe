#pragma once

#include "stagelayout.h"

#include <QObject>

class FormDialog;
class LessonPlayer;
class QMenu;

/// Everything that can be done to the things on a stage, as menus and their dialogs.
class StageMenus : public QObject
{
    Q_OBJECT

public:
    StageMenus(LessonPlayer& playground, QWidget* owner);

    void fill(QMenu& menu, int stage, const StageThing& thing);
    /// A submenu for each thing, which is how the keyboard reaches them.
    void fillWithEverything(QMenu& menu, int stage);
    void perform(const StageAction& action);

signals:
    /// Empty if the action was carried out.
    void answered(const QString& refusal);

private:
    void offer(QMenu& menu, const QString& text, const StageAction& action, bool isChosen = false);
    void fillConsumer(QMenu& menu, int stage, const StageConsumer& consumer);
    void fillGroup(QMenu& menu, int stage, const StageGroup& group);
    void fillTopic(QMenu& menu, int stage, const StageTopic& topic);
    void fillDealing(QMenu& menu, int stage, const TopicPartition& partition);
    void fillBroker(QMenu& menu, int stage, int broker);
    void fillStage(QMenu& menu, int stage);
    void askForSubscription(int stage, const StageConsumer& consumer);
    void askForTopic(int stage);
    void performOnSubmit(FormDialog* dialog, const std::function<StageAction()>& action);
    const Stage& stageAt(int stage) const;

    LessonPlayer& m_playground;
    QWidget* m_owner;
};
