#pragma once

#include "watchconfig.h"

#include <toml++/toml.h>

#include <set>

namespace groupscope {
/// One table of the configuration file. A value that is wrong reads as missing, and the first such fault is kept.
class ConfigTable
{
    Q_DECLARE_TR_FUNCTIONS(ConfigTable)

public:
    struct File
    {
        QString path;
        const WatchConfig::Surroundings& surroundings;
        QString problem = {};
    };

    ConfigTable(File& file, const toml::table& table)
        : m_file(file)
        , m_table(table)
    {
    }

    /// Keys match in any case, and with _ for -.
    const toml::node* find(const QString& key);
    /// At the line of `key`, or else of the table. An empty problem is none.
    void complain(const QString& problem, const QString& key = {});
    /// Complains of any key that nobody has asked for.
    void finish();

    std::optional<QString> text(const QString& key);
    /// In any case; the index among the choices.
    std::optional<qsizetype> choice(const QString& key, const QStringList& choices);
    /// One text is a list too.
    std::optional<QStringList> texts(const QString& key);
    std::optional<bool> flag(const QString& key);
    std::optional<qint64> number(const QString& key, qint64 least, qint64 most);
    /// A text such as "10m", or seconds.
    std::optional<Duration> duration(const QString& key);
    /// One without a zone is in local time.
    std::optional<Time> time(const QString& key);
    /// From the file's own folder.
    QString resolved(const QString& path) const;
    /// From {env = "NAME"} or {file = "PATH"}, or with `mayBePlain` from the text itself.
    std::optional<QString> secret(const QString& key, bool mayBePlain = false);
    /// Of a table whose keys are the user's, with the dots of nested ones. `take` gives what is wrong with an entry.
    void forEachValue(const QString& key, const std::function<bool(const QString&)>& isSecret,
                      const std::function<QString(const QString& name, const QString& value)>& take);
    /// Of [key], or of each [[key]].
    void forEachTable(const QString& key, const std::function<void(ConfigTable&)>& read);

private:
    void complainAt(const toml::node& node, const QString& problem);
    std::optional<QString> secretAt(const toml::node& node, const QString& name, bool mayBePlain);

    File& m_file;
    const toml::table& m_table;
    QStringList m_askedKeys;
    std::set<const toml::node*> m_found;
};
}
