#pragma once

#include "javaproperties.h"
#include "models/connection/profile.h"

#include <QCoreApplication>

namespace groupscope {
/// A client's properties file, Java's or librdkafka's, in our terms.
/// A message names a line or a key, never a value: it may be a secret.
struct PropertiesFile
{
    Q_DECLARE_TR_FUNCTIONS(PropertiesFile)

public:
    struct Note
    {
        enum Kind : quint8 {
            Understood,
            Ignored,
            Doubtful, ///< Ignored, though it looks as if it said how to connect.
        };
        Kind kind = Understood;
        int line = 0;
        QString key; ///< Empty where the line may be part of a secret.
        QStringList sets = {};
    };
    using Result = std::expected<PropertiesFile, QString>;

    /// Refuses a file that could run code. A relative path that leads nowhere is sought beside the file.
    static Result read(const QString& path);
    static Result parse(const QByteArray& bytes);
    /// A file that read() turns into the same profile, less its secrets.
    static std::expected<QByteArray, QString> write(const Profile& profile);

    /// Its secrets are held apart, in memory.
    Profile toProfile() const;
    /// The keys of one kind of note, for a sentence.
    QString listOf(Note::Kind kind) const;
    /// What was understood, and what was ignored.
    QString summary() const;

    bool isJava = false;
    QString name; ///< Only an exported profile has one.
    QString servers;
    Settings settings;
    QList<Note> notes;

private:
    static std::expected<QList<Property>, QString> splitLiterally(const QString& text);
    std::expected<void, QString> take(const Property& property, const QList<Property>& providers);
    void takeForRegistry(const Property& property, const QList<Property>& providers);
    void set(QString key, QString value);
};
}
