#pragma once

#include "models/kafka/admin/blockingclient.h"

namespace groupscope {
/// Walks the steps of connecting, and stops at the one that fails. It waits on the network.
class ConnectionCheck
{
    Q_DECLARE_TR_FUNCTIONS(ConnectionCheck)

public:
    static CheckReport run(const Profile& profile, Duration timeout);

private:
    enum Step : quint8 { SettingsStep, TunnelStep, LookupStep, TcpStep, TlsStep, LoginStep, BrokersStep };

    void add(Step step, CheckStep::Outcome outcome, const QString& text, const QString& cure = {});
    bool fail(Step step, const ConnectionFailure& failure);
    bool checkReach(const ClientSettings& settings);
    void reportTls(const ClientSettings& settings);
    bool checkLogin(const ClientSettings& settings, const std::optional<ConnectionFailure>& failure);
    bool checkBrokers(BlockingClient& admin);

    CheckReport m_report;
};
}
