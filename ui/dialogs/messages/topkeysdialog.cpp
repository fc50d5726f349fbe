#include "topkeysdialog.h"

#include "models/items/topkeymodel.h"
#include "models/messages/keysampling.h"
#include "models/presentation/messagejobs.h"
#include "models/wording/figures.h"
#include "models/wording/whatiftext.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/tabledialog.h"

namespace groupscope {
void showTopKeys(const Source& source, const TopicPartition& partition, QWidget* parent)
{
    using Samples = MessageJobs::Result<QMap<TopicPartition, KeySample>>;
    auto* table = new TopKeyModel;
    auto* dialog = new TableDialog(table, TopKeyModel::tr("Top keys of %1").arg(Figures::partition(partition)),
                                   TopKeyModel::tr("Sample again"), parent);
    auto* jobs = new MessageJobs(source);
    jobs->setParent(dialog);
    const auto show = [table, dialog](const Samples& samples) {
        dialog->view()->setEmptyNotice({EmptyState::Empty, TopKeyModel::tr("No keys were read")});
        dialog->banner()->say(samples ? Tone::Info : Tone::Warning,
                              samples ? WhatIfText::topKeys(samples->first()) : samples.error());
        if (samples)
            table->show(samples->first());
    };
    const auto sample = [=] {
        table->show({});
        dialog->view()->setEmptyNotice({EmptyState::Loading, TopKeyModel::tr("Reading…")});
        jobs->start<Samples::value_type>([partition](MessageReader& reader) { return sampleKeys(reader, {partition}); },
                                         show);
    };
    QObject::connect(dialog, &TableDialog::acted, dialog, sample);
    sample();
    dialog->open();
}
}
