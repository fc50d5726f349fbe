#pragma once

#include <QStringList>

class QUrl;

namespace groupscope {
/// What one kind of receiver wants to be posted, and how it says no.
struct WebhookService
{
    enum Signature : quint8 { Unsigned, SignedInBody, SignedInAddress };

    static const QList<WebhookService>& all();
    static QStringList names();
    /// Null if there is none.
    static const WebhookService* named(const QString& name);
    /// By its host; plain JSON if that says nothing.
    static const WebhookService& of(const QUrl& address);

    /// So that no name from a cluster becomes a mention, a link or markup.
    QString escaped(QString text) const;
    /// That, cut to fit.
    QString fitted(const QString& text) const;

    QString name; ///< As the settings spell it.
    QString title;
    QStringList hosts = {}; ///< Patterns.
    QByteArray body = {}; ///< JSON, with TEXT where the text goes. Empty for NoticeMessage::json().
    QList<std::pair<QChar, QString>> escapes = {};
    qsizetype mostBytes = 0; ///< Of the text.
    QList<qint64> busyCodes = {}; ///< In an answer's body. They ask for a pause, and refuse nothing.
    Signature signature = Unsigned;
};
}
