<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>ActionRunner</name>
    <message>
        <source>A consumer subscribes to between 1 and %1 topics.</source>
        <translation>一个消费者须订阅 1 到 %1 个主题。</translation>
    </message>
    <message>
        <source>A pattern stands alone, and has at most 58 characters.</source>
        <translation>正则订阅只能填写一个正则表达式，不能与主题名混用，且最多 58 个字符。</translation>
    </message>
    <message>
        <source>Topic %1 exists already.</source>
        <translation>主题 %1 已存在。</translation>
    </message>
    <message>
        <source>There is no topic %1.</source>
        <translation>主题 %1 不存在。</translation>
    </message>
    <message>
        <source>The producer is still busy with the last messages.</source>
        <translation>生产者还在发送之前的消息。</translation>
    </message>
    <message>
        <source>Consumer %1 exists already.</source>
        <translation>消费者 %1 已存在。</translation>
    </message>
    <message>
        <source>There is no consumer to do that to.</source>
        <translation>没有可执行此操作的消费者。</translation>
    </message>
    <message>
        <source>There is no consumer %1.</source>
        <translation>消费者 %1 不存在。</translation>
    </message>
    <message>
        <source>%1 is running already.</source>
        <translation>%1 已在运行。</translation>
    </message>
    <message>
        <source>%1 is not running.</source>
        <translation>%1 未在运行。</translation>
    </message>
    <message>
        <source>The %1 assignor decides in %2. Choose &quot;By hand&quot; in the group&apos;s menu first.</source>
        <translation>%2 的分区由 %1 分配策略决定。请先在消费者组的菜单中选择“手动”。</translation>
    </message>
    <message>
        <source>%1 does not subscribe to that partition.</source>
        <translation>%1 没有订阅该分区所属的主题。</translation>
    </message>
    <message>
        <source>The classic protocol has range, roundrobin, sticky, cooperative-sticky and by-hand; the consumer protocol has uniform and range.</source>
        <translation>经典协议支持 range、roundrobin、sticky、cooperative-sticky 和 by-hand；新版协议（consumer）支持 uniform 和 range。</translation>
    </message>
    <message>
        <source>Kafka resets only a group without members. Stop the consumers of %1 first.</source>
        <translation>Kafka 只允许重置没有成员的消费者组。请先停止 %1 的消费者。</translation>
    </message>
    <message>
        <source>There is no such set-up.</source>
        <translation>没有这个场景。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a valid name. Use up to 40 letters, digits, dots, hyphens and underscores.</source>
        <translation>“%1”不能用作名称。请使用至多 40 个字母、数字、点、连字符和下划线。</translation>
    </message>
    <message>
        <source>%1 is not a regular expression: %2.</source>
        <translation>%1 不是有效的正则表达式：%2。</translation>
    </message>
    <message>
        <source>The playground has room for %1 topics.</source>
        <translation>练习场最多容纳 %1 个主题。</translation>
    </message>
    <message>
        <source>The playground has room for %1 partitions.</source>
        <translation>练习场最多容纳 %1 个分区。</translation>
    </message>
    <message>
        <source>The playground has room for %1 groups.</source>
        <translation>练习场最多容纳 %1 个消费者组。</translation>
    </message>
    <message>
        <source>The playground has room for %1 consumers.</source>
        <translation>练习场最多容纳 %1 个消费者。</translation>
    </message>
    <message>
        <source>A member of a share group cannot be static, or subscribe to a pattern.</source>
        <translation>共享组的成员不能是静态成员，也不能使用正则订阅。</translation>
    </message>
    <message>
        <source>The broker decides who reads what in a share group.</source>
        <translation>在共享组中，哪条消息由谁消费由 Broker 决定。</translation>
    </message>
    <message>
        <source>Kafka does not turn a consumer group into a share group, or back. Add a new group instead of %1.</source>
        <translation>Kafka 不支持消费者组与共享组互相转换。请新建一个组来代替 %1。</translation>
    </message>
    <message>
        <source>The coordinator of %1 does not answer.</source>
        <translation>%1 的协调器没有响应。</translation>
    </message>
</context>
<context>
    <name>AddressMap</name>
    <message>
        <source>Entry %1 of the address map is not advertised=local, as in kafka:9092=localhost:19092.</source>
        <translation>地址映射的第 %1 项不是“公布地址=本地地址”的形式，例如 kafka:9092=localhost:19092。</translation>
    </message>
</context>
<context>
    <name>Alert</name>
    <message>
        <source>%1 on %2</source>
        <translation>%2 上的 %1</translation>
    </message>
    <message>
        <source>Cleared: %1</source>
        <translation>已解除：%1</translation>
    </message>
    <message>
        <source>Over after %1. It was: %2</source>
        <translation>持续 %1后结束。原告警：%2</translation>
    </message>
</context>
<context>
    <name>AlertRule</name>
    <message>
        <source>The threshold must be a whole number above 0.</source>
        <translation>阈值须为大于 0 的整数。</translation>
    </message>
    <message>
        <source>Choose at least one verdict.</source>
        <translation>请至少选择一种诊断结论。</translation>
    </message>
    <message>
        <source>Pinned groups</source>
        <translation>已固定的消费者组</translation>
    </message>
    <message>
        <source>%1: not in force. %2</source>
        <translation>%1：未生效。%2</translation>
    </message>
    <message>
        <source>lag above %1</source>
        <translation>积压超过 %1</translation>
    </message>
    <message>
        <source>time lag above %1</source>
        <translation>时间延迟超过 %1</translation>
    </message>
    <message>
        <source>fewer than %1</source>
        <translation>少于 %1</translation>
    </message>
    <message>
        <source>%1: %2, for %3</source>
        <translation>%1：%2，持续 %3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Lag is %1, above %2.</source>
        <translation>积压为 %1，超过了 %2。</translation>
    </message>
    <message>
        <source>Time lag is %1, above %2.</source>
        <translation>时间延迟为 %1，超过了 %2。</translation>
    </message>
    <message>
        <source>It has %1, fewer than %2.</source>
        <translation>现有 %1，少于 %2。</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1。%2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a kind of rule; there are %2.</source>
        <translation>“%1”不是规则类型；可用的有 %2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a verdict.</source>
        <translation>“%1”不是一种诊断结论。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a finding; there are %2.</source>
        <translation>“%1”不是隐患类型；可选：%2。</translation>
    </message>
    <message>
        <source>Choose at least one finding.</source>
        <translation>请至少选择一种隐患。</translation>
    </message>
    <message>
        <source>the finding %1</source>
        <translation>存在隐患 %1</translation>
    </message>
    <message>
        <source>A rule&apos;s waiting time must lie between 0 and a day.</source>
        <translation>规则的持续时间须在 0 到一天之间。</translation>
    </message>
</context>
<context>
    <name>AlertTracker</name>
    <message>
        <source>It has not been read on time.</source>
        <translation>未能按时读取到数据。</translation>
    </message>
    <message>
        <source>The cluster has no such group.</source>
        <translation>集群中不存在该消费者组。</translation>
    </message>
    <message>
        <source>No broker that answers has such a group.</source>
        <translation>有响应的 Broker 上都没有该消费者组。</translation>
    </message>
    <message>
        <source>It cannot be read. %1</source>
        <translation>无法读取。%1</translation>
    </message>
</context>
<context>
    <name>AvroJson</name>
    <message>
        <source>It ends too soon, or holds a length or number that the schema does not allow.</source>
        <translation>数据提前结束，或含有 Schema 不允许的长度或数值。</translation>
    </message>
    <message>
        <source>It goes on after all that the schema describes.</source>
        <translation>按 Schema 解码完毕后，仍有多余的字节。</translation>
    </message>
    <message>
        <source>It claims far more values than it has bytes.</source>
        <translation>数据中声明的元素个数远超其字节数。</translation>
    </message>
    <message>
        <source>One of its strings is not UTF-8.</source>
        <translation>其中一个字符串不是 UTF-8。</translation>
    </message>
</context>
<context>
    <name>AwsCredentials</name>
    <message>
        <source>%1 Log in with version 2 of the AWS CLI, or set AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY.</source>
        <translation>%1请使用 AWS CLI 第 2 版登录，或设置 AWS_ACCESS_KEY_ID 和 AWS_SECRET_ACCESS_KEY。</translation>
    </message>
    <message>
        <source>aws gave no credentials.</source>
        <translation>aws 未返回凭据。</translation>
    </message>
</context>
<context>
    <name>Bootstrap</name>
    <message>
        <source>host:port</source>
        <translation>主机:端口</translation>
    </message>
    <message>
        <source>%1 answers, but the cluster sends clients elsewhere. Go through SSH, or map each advertised address to one that works, as in %2=%3=%4.</source>
        <translation>%1 有响应，但集群把客户端指向了别处。请通过 SSH 连接，或把每个公布地址映射到可用的地址，例如 %2=%3=%4。</translation>
    </message>
</context>
<context>
    <name>BrokerAccess</name>
    <message>
        <source>%1 is valid from %2 to %3</source>
        <translation>%1 的有效期为 %2 至 %3</translation>
    </message>
    <message>
        <source>The token or a SASL extension has characters that are not allowed.</source>
        <translation>令牌或 SASL 扩展含有不允许的字符。</translation>
    </message>
</context>
<context>
    <name>BrokerQueue</name>
    <message>
        <source>%2 is not supported by broker %1.</source>
        <translation>Broker %1 不支持 %2。</translation>
    </message>
    <message>
        <source>The answer of broker %1 to %2 is damaged, or larger than receive.message.max.bytes.</source>
        <translation>Broker %1 对 %2 的响应已损坏，或超过了 receive.message.max.bytes。</translation>
    </message>
    <message>
        <source>Broker %1 does not answer.</source>
        <translation>Broker %1 无响应。</translation>
    </message>
</context>
<context>
    <name>Cells</name>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>A rate takes several readings in a row.</source>
        <translation>需要连续采集几次才能算出速率。</translation>
    </message>
    <message>
        <source>%1 (partial)</source>
        <translation>%1（部分）</translation>
    </message>
    <message>
        <source>≈ %1</source>
        <translation>≈ %1</translation>
    </message>
    <message>
        <source>(empty name)</source>
        <translation>（空名称）</translation>
    </message>
    <message>
        <source>measuring…</source>
        <translation>测量中…</translation>
    </message>
    <message>
        <source>–</source>
        <translation>–</translation>
    </message>
    <message>
        <source>Lag over the last 15 minutes</source>
        <translation>最近 15 分钟的积压</translation>
    </message>
    <message>
        <source>Read %1 ago</source>
        <translation>%1前读取</translation>
    </message>
    <message>
        <source>When last read: %1</source>
        <translation>上次读取时：%1</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Start %1, commit %2, end %3</source>
        <translation>起点 %1，已提交 %2，末端 %3</translation>
    </message>
    <message>
        <source>Lag: %1</source>
        <translation>积压：%1</translation>
    </message>
    <message>
        <source>Time lag: %1</source>
        <translation>时间延迟：%1</translation>
    </message>
    <message>
        <source>On the leader&apos;s disk, read every five minutes</source>
        <translation>Leader 副本占用的磁盘空间，每五分钟读取一次</translation>
    </message>
    <message>
        <source>Sizes need the Describe right on the cluster.</source>
        <translation>读取大小需要集群的 Describe 权限。</translation>
    </message>
    <message>
        <source>Log start %1, start offset %2, end %3</source>
        <translation>日志起点 %1，起始位移 %2，末端 %3</translation>
    </message>
    <message>
        <source>The bar is the log&apos;s last %1 offsets.</source>
        <translation>条形表示日志的最后 %1 个位移。</translation>
    </message>
    <message>
        <source>It is filled from the commit to the log end.</source>
        <translation>填充部分从已提交位移到日志末端。</translation>
    </message>
    <message>
        <source>It is dotted because there is no commit.</source>
        <translation>点线框表示没有已提交位移。</translation>
    </message>
    <message>
        <source>The break at its left means that the log starts further back.</source>
        <translation>左端的断口表示日志起点在更早的位置。</translation>
    </message>
    <message>
        <source>The dashed part expired before it was read.</source>
        <translation>虚线部分在被消费之前已过期。</translation>
    </message>
    <message>
        <source>The dot is where the commit would go.</source>
        <translation>圆点是已提交位移将要移到的位置。</translation>
    </message>
</context>
<context>
    <name>ChangeActions</name>
    <message>
        <source>Reset %1</source>
        <translation>重置 %1</translation>
    </message>
    <message>
        <source>Fill in the field above.</source>
        <translation>请填写上方的输入框。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Delete the offsets of %1 on %2</source>
        <translation>删除 %1 在 %2 上的位移</translation>
    </message>
    <message>
        <source>Delete the group %1</source>
        <translation>删除消费者组 %1</translation>
    </message>
    <message>
        <source>Delete %L1 groups</source>
        <translation>删除 %L1 个消费者组</translation>
    </message>
    <message>
        <source>Changes made from this machine</source>
        <translation>本机所做的更改</translation>
    </message>
    <message>
        <source>Undo…</source>
        <translation>撤销…</translation>
    </message>
    <message>
        <source>Filter changes</source>
        <translation>筛选更改</translation>
    </message>
    <message>
        <source>Nothing has been changed</source>
        <translation>还没有做过更改</translation>
    </message>
    <message>
        <source>Resets and deletions are listed here, and can be undone.</source>
        <translation>重置和删除会列在这里，并且可以撤销。</translation>
    </message>
    <message>
        <source>Choose a change first.</source>
        <translation>请先选择一项更改。</translation>
    </message>
    <message>
        <source>That change was refused, so there is nothing to undo.</source>
        <translation>该更改已被拒绝，无需撤销。</translation>
    </message>
    <message>
        <source>Groups that may be dead</source>
        <translation>可能已废弃的消费者组</translation>
    </message>
    <message>
        <source>Delete the selected…</source>
        <translation>删除所选…</translation>
    </message>
    <message>
        <source>All without members</source>
        <translation>所有无成员的组</translation>
    </message>
    <message>
        <source>Quiet for a day</source>
        <translation>不活跃满一天</translation>
    </message>
    <message>
        <source>A week</source>
        <translation>一周</translation>
    </message>
    <message>
        <source>A month</source>
        <translation>一个月</translation>
    </message>
    <message>
        <source>Filter groups</source>
        <translation>筛选消费者组</translation>
    </message>
    <message>
        <source>Finding out when the groups last committed</source>
        <translation>正在查询各消费者组最后一次提交的时间</translation>
    </message>
    <message>
        <source>No group is known to be without members</source>
        <translation>未发现没有成员的消费者组</translation>
    </message>
    <message>
        <source>No group is known to have been quiet for that long</source>
        <translation>未发现这么久不活跃的消费者组</translation>
    </message>
    <message>
        <source>Select some groups first; Ctrl+A selects all.</source>
        <translation>请先选择消费者组；按 Ctrl+A 可全选。</translation>
    </message>
    <message>
        <source>Create a group</source>
        <translation>创建消费者组</translation>
    </message>
    <message>
        <source>Skip up to offset %1 of %2</source>
        <translation>跳过 %2 中位移 %1 及之前的消息</translation>
    </message>
    <message>
        <source>Reading the journal…</source>
        <translation>正在读取更改记录…</translation>
    </message>
</context>
<context>
    <name>ChangeApplier</name>
    <message>
        <source>This profile is read-only on this cluster. Choose &quot;Always allow changes&quot; in the window&apos;s connection menu.</source>
        <translation>此连接配置对该集群只读。请在窗口的连接菜单中选择“始终允许更改此集群”。</translation>
    </message>
    <message>
        <source>The topic %1 has been deleted since the preview.</source>
        <translation>主题 %1 在预览之后已被删除。</translation>
    </message>
    <message>
        <source>The address reaches another cluster than in the preview.</source>
        <translation>该地址现在连到的集群与预览时不同。</translation>
    </message>
    <message>
        <source>Nothing was written.</source>
        <translation>没有写入任何内容。</translation>
    </message>
    <message>
        <source>These groups were not tried: %1.</source>
        <translation>以下消费者组未执行：%1。</translation>
    </message>
    <message>
        <source>The old offsets of %1 cannot be saved, so it is left as it is. %2</source>
        <translation>无法保存 %1 的旧位移，因此未作更改。%2</translation>
    </message>
    <message>
        <source>The result for %1 could not be read back, and can be undone. %2</source>
        <translation>无法回读 %1 的更改结果；此更改可以撤销。%2</translation>
    </message>
    <message>
        <source>It does not read back as planned; something else may have committed.</source>
        <translation>回读结果与计划不符；可能有其他程序提交了位移。</translation>
    </message>
    <message>
        <source>%1, on %2: %3</source>
        <translation>%1 在 %2 上：%3</translation>
    </message>
    <message>
        <source>%1 was not deleted. %2</source>
        <translation>%1 未被删除。%2</translation>
    </message>
    <message>
        <source>The journal has the old offsets of %1, for undo, but not the result. %2</source>
        <translation>更改记录已保存 %1 的旧位移，可供撤销，但未能记下结果。%2</translation>
    </message>
</context>
<context>
    <name>ChangeOptions</name>
    <message>
        <source>Takes back the last change to a group that was made from this machine.</source>
        <translation>撤销本机对某个消费者组所做的最近一次更改。</translation>
    </message>
    <message>
        <source>The group.</source>
        <translation>消费者组。</translation>
    </message>
    <message>
        <source>id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Moves a group&apos;s commits, after saving the old ones for undo.</source>
        <translation>重置消费者组的已提交位移；旧位移会先保存，以便撤销。</translation>
    </message>
    <message>
        <source>The group; may be repeated.</source>
        <translation>消费者组；可重复指定。</translation>
    </message>
    <message>
        <source>Every group.</source>
        <translation>所有消费者组。</translation>
    </message>
    <message>
        <source>A topic, or topic:0,1,4-6; may be repeated.</source>
        <translation>主题，或 topic:0,1,4-6；可重复指定。</translation>
    </message>
    <message>
        <source>name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Every partition that has a commit.</source>
        <translation>所有已提交过位移的分区。</translation>
    </message>
    <message>
        <source>To the log start.</source>
        <translation>移到日志起点。</translation>
    </message>
    <message>
        <source>To the log end.</source>
        <translation>移到日志末端。</translation>
    </message>
    <message>
        <source>To the first record from this time; UTC unless it says otherwise.</source>
        <translation>移到该时间起的第一条消息；未注明时区则为 UTC。</translation>
    </message>
    <message>
        <source>time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>To the first record from this long ago, as PT1H or 90m.</source>
        <translation>按时长回退，移到那时起的第一条消息，如 PT1H 或 90m。</translation>
    </message>
    <message>
        <source>duration</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>To this offset.</source>
        <translation>移到此位移。</translation>
    </message>
    <message>
        <source>offset</source>
        <translation>位移</translation>
    </message>
    <message>
        <source>By this many offsets; negative goes back.</source>
        <translation>按指定的位移数平移；负数表示回退。</translation>
    </message>
    <message>
        <source>count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>To the offsets in this CSV file.</source>
        <translation>移到此 CSV 文件中的位移。</translation>
    </message>
    <message>
        <source>file</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>To the commits of another group.</source>
        <translation>移到另一个消费者组的已提交位移。</translation>
    </message>
    <message>
        <source>Print the plan as CSV, for --from-file.</source>
        <translation>以 CSV 输出计划，供 --from-file 使用。</translation>
    </message>
    <message>
        <source>Only print the plan, which is the default.</source>
        <translation>只输出计划（默认）。</translation>
    </message>
    <message>
        <source>Apply the plan.</source>
        <translation>执行计划。</translation>
    </message>
    <message>
        <source>Wait this long for the group to have no members.</source>
        <translation>等待消费者组的成员全部退出，最多等待指定秒数。</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>A recording cannot be changed.</source>
        <translation>录制文件不能更改。</translation>
    </message>
    <message>
        <source>Give either --dry-run or --execute.</source>
        <translation>--dry-run 和 --execute 只能指定一个。</translation>
    </message>
    <message>
        <source>undo needs --group.</source>
        <translation>undo 需要 --group。</translation>
    </message>
    <message>
        <source>Give either --group or --all-groups.</source>
        <translation>请指定 --group 或 --all-groups 之一。</translation>
    </message>
    <message>
        <source>Give one of --%1.</source>
        <translation>请指定 --%1 之一。</translation>
    </message>
    <message>
        <source>Give either --topic or --all-topics.</source>
        <translation>请指定 --topic 或 --all-topics 之一。</translation>
    </message>
    <message>
        <source>Keep each commit; where there is none, commit the log end.</source>
        <translation>保留现有的已提交位移；没有的分区则提交日志末端位移。</translation>
    </message>
    <message>
        <source>Create the group if it does not exist.</source>
        <translation>若该组不存在则创建它。</translation>
    </message>
</context>
<context>
    <name>ChangePlan</name>
    <message>
        <source>There is no group &apos;%1&apos; on this cluster.</source>
        <translation>此集群上没有消费者组“%1”。</translation>
    </message>
    <message>
        <source>%1 has active members (%2). Stop its consumers first.</source>
        <translation>%1 还有活跃成员（%2 个）。请先停止它的消费者。</translation>
    </message>
    <message>
        <source>%1 has committed since the preview, or its offsets were changed.</source>
        <translation>%1 在预览之后有过提交，或其位移已被更改。</translation>
    </message>
    <message>
        <source>%1 has become a group of another type.</source>
        <translation>%1 已变成另一种类型的组。</translation>
    </message>
    <message>
        <source>%1 has come into being since the preview.</source>
        <translation>%1 已在预览之后被创建。</translation>
    </message>
</context>
<context>
    <name>ChangePlanner</name>
    <message>
        <source>%1 is a group of the protocol &quot;%2&quot;. Its members are no consumers, and it has no commits.</source>
        <translation>%1 是使用“%2”协议的组。其成员不是消费者，也没有已提交位移。</translation>
    </message>
    <message>
        <source>The members of %1 cannot be seen. The broker refuses the change while it has any.</source>
        <translation>看不到 %1 的成员。只要还有成员，Broker 就会拒绝更改。</translation>
    </message>
    <message>
        <source>%1 commits without members. If a job such as Flink is running on it, that job will overwrite this change.</source>
        <translation>%1 没有成员，却在提交位移。如果有 Flink 之类的作业在使用它，该作业会覆盖这次更改。</translation>
    </message>
    <message>
        <source>%1 names no groups. For several, it needs group,topic,partition,offset.</source>
        <translation>%1 中没有写明消费者组。重置多个消费者组时，格式须为 group,topic,partition,offset。</translation>
    </message>
    <message>
        <source>%1 has no offsets for these partitions of %2.</source>
        <translation>%1 中没有 %2 这些分区的位移。</translation>
    </message>
    <message>
        <source>The topic %1 cannot be read: %2.</source>
        <translation>无法读取主题 %1：%2。</translation>
    </message>
    <message>
        <source>%1 has no commits. Name the topics to reset it on.</source>
        <translation>%1 没有已提交位移。请指定要重置的主题。</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>无法读取 %1：%2。</translation>
    </message>
    <message>
        <source>%1 has no commit to shift from.</source>
        <translation>%1 没有已提交位移，无法平移。</translation>
    </message>
    <message>
        <source>metadata cleared</source>
        <translation>元数据将清除</translation>
    </message>
    <message>
        <source>metadata copied</source>
        <translation>元数据将复制</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1，第 %2 行：%3</translation>
    </message>
    <message>
        <source>Rows of other groups are left out, such as line %1 for &quot;%2&quot;.</source>
        <translation>已略过其他消费者组的行，例如第 %1 行的“%2”。</translation>
    </message>
    <message>
        <source>Delete the offsets on %1</source>
        <translation>删除 %1 上的位移</translation>
    </message>
    <message>
        <source>%1 has no commit on %2.</source>
        <translation>%1 在 %2 上没有已提交位移。</translation>
    </message>
    <message>
        <source>Delete the group</source>
        <translation>删除消费者组</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>撤销：%1</translation>
    </message>
    <message>
        <source>That change was made on cluster %1, and this is %2.</source>
        <translation>该更改是在集群 %1 上做的，而当前集群是 %2。</translation>
    </message>
    <message>
        <source>left alone: its topic was deleted</source>
        <translation>保持不变：其主题已被删除</translation>
    </message>
    <message>
        <source>%1 expired</source>
        <translation>%1 个位移已过期</translation>
    </message>
    <message>
        <source>has moved on</source>
        <translation>已继续消费</translation>
    </message>
    <message>
        <source>The group has moved on since, on %1. Undoing gives that progress up.</source>
        <translation>此后消费者组已在 %1上继续消费。撤销会丢弃这些进度。</translation>
    </message>
    <message>
        <source>%1 offsets after the old commits have expired, and cannot be read again.</source>
        <translation>原已提交位移之后有 %1 个位移已过期，无法重新消费。</translation>
    </message>
    <message>
        <source>Old offsets mean nothing on a topic that was deleted since, so that leaves out %1.</source>
        <translation>主题此后被删除过，旧位移已无意义，因此略过 %1。</translation>
    </message>
    <message>
        <source>%1 is a share group. Its records in flight, their delivery counts and its memory of which later records were done are discarded, and undo cannot bring them back.</source>
        <translation>%1 是共享组。其在途消息、投递次数，以及后续哪些消息已处理完的状态都会被丢弃，撤销也无法恢复。</translation>
    </message>
    <message>
        <source>%1 is a Streams application. Its state stores and internal topics stay as they are, so what it reads again is counted twice. To clear them, use kafka-streams-application-reset.sh.</source>
        <translation>%1 是 Streams 应用。它的状态存储和内部主题保持不变，因此重新消费的消息会被重复计算。要清除它们，请使用 kafka-streams-application-reset.sh。</translation>
    </message>
    <message>
        <source>left alone: a share group forgets only whole topics</source>
        <translation>保持不变：共享组只能按整个主题删除位移</translation>
    </message>
    <message>
        <source>There is a group &apos;%1&apos; already.</source>
        <translation>消费者组“%1”已存在。</translation>
    </message>
    <message>
        <source>A new group needs a name.</source>
        <translation>请填写新消费者组的名称。</translation>
    </message>
    <message>
        <source>Create the group: %1</source>
        <translation>创建消费者组：%1</translation>
    </message>
    <message>
        <source>%1 is a new group. Unless a consumer joins it, the broker forgets it after offsets.retention.minutes.</source>
        <translation>%1 是新建的组。若没有消费者加入，Broker 会在 offsets.retention.minutes 到期后将其删除。</translation>
    </message>
    <message>
        <source>The commit of %1 is no longer among the records that were listed. Look at the messages again.</source>
        <translation>%1 的已提交位移已不在刚才列出的消息范围内。请重新查看消息。</translation>
    </message>
    <message>
        <source>That change created %1, so this deletes the group.</source>
        <translation>%1 是该更改创建的，因此撤销会删除该组。</translation>
    </message>
    <message>
        <source>the log end, since no record is that recent</source>
        <translation>没有这么新的消息，改用日志末端</translation>
    </message>
    <message>
        <source>moved up to the log start</source>
        <translation>已调整到日志起点</translation>
    </message>
    <message>
        <source>moved back to the log end</source>
        <translation>已调整到日志末端</translation>
    </message>
</context>
<context>
    <name>ClientSettings</name>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1，第 %2 行：%3</translation>
    </message>
    <message>
        <source>%1 is not a librdkafka setting.</source>
        <translation>%1 不是 librdkafka 的配置项。</translation>
    </message>
    <message>
        <source>%1 does not take this value.</source>
        <translation>%1 不接受这个值。</translation>
    </message>
    <message>
        <source>Cannot use %1: %2</source>
        <translation>无法使用 %1：%2</translation>
    </message>
    <message>
        <source>%1 is not allowed, because Groupscope never joins a group or starts a transaction. Remove it.</source>
        <translation>不允许设置 %1，因为 Groupscope 不会加入消费者组，也不会开启事务。请删除此项。</translation>
    </message>
    <message>
        <source>the client&apos;s certificate is too weak for OpenSSL. Have one issued with SHA-256 and, for RSA, at least 2,048 bits.</source>
        <translation>客户端证书的强度低于 OpenSSL 的要求。请重新签发使用 SHA-256 的证书，RSA 密钥至少需要 2,048 位。</translation>
    </message>
</context>
<context>
    <name>ClusterClient</name>
    <message>
        <source>No broker answers.</source>
        <translation>没有 Broker 响应。</translation>
    </message>
    <message>
        <source>The cluster gives no id. Groupscope needs Kafka 2.8 or later.</source>
        <translation>集群未返回集群 ID。Groupscope 需要 Kafka 2.8 或更高版本。</translation>
    </message>
    <message>
        <source>The answer of broker %1 to %2 is malformed.</source>
        <translation>Broker %1 对 %2 的响应格式有误。</translation>
    </message>
    <message>
        <source>The address has come to reach another cluster.</source>
        <translation>该地址现在连到了另一个集群。</translation>
    </message>
</context>
<context>
    <name>ClusterEditor</name>
    <message>
        <source>This needs a real cluster.</source>
        <translation>此操作需要真实集群。</translation>
    </message>
    <message>
        <source>The broker did not confirm it in time, and may yet apply it.</source>
        <translation>Broker 未及时确认，但更改之后仍可能生效。</translation>
    </message>
</context>
<context>
    <name>ClusterLogFollower</name>
    <message>
        <source>The offsets log is larger than it seemed, and reading it was stopped at %L1 MB.</source>
        <translation>位移日志比预计的大，已在 %L1 MB 处停止读取。</translation>
    </message>
</context>
<context>
    <name>ConfigReader</name>
    <message>
        <source>There is no [[cluster]] to watch.</source>
        <translation>没有可监控的 [[cluster]]。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing.</source>
        <translation>缺少“%1”。</translation>
    </message>
    <message>
        <source>A rule needs exactly one of %1.</source>
        <translation>每条规则必须且只能包含 %1 中的一项。</translation>
    </message>
    <message>
        <source>No [[cluster]] has the name &quot;%1&quot;.</source>
        <translation>没有名为“%1”的 [[cluster]]。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be longer than 0.</source>
        <translation>“%1”须大于 0。</translation>
    </message>
</context>
<context>
    <name>ConfigTable</name>
    <message>
        <source>&quot;%1&quot; is given twice.</source>
        <translation>“%1”出现了两次。</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1，第 %2 行：%3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; means nothing here; there are %2.</source>
        <translation>此处无法识别“%1”；可用：%2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes one value.</source>
        <translation>“%1”只接受一个值。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes one of %2.</source>
        <translation>“%1”只能是 %2 之一。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes a list of texts.</source>
        <translation>“%1”须为字符串列表。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes a whole number from %2 to %3.</source>
        <translation>“%1”须为 %2 到 %3 之间的整数。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a secret. Give it as {env = &quot;NAME&quot;} or {file = &quot;PATH&quot;}.</source>
        <translation>“%1”属于凭据。请写成 {env = &quot;NAME&quot;} 或 {file = &quot;PATH&quot;}。</translation>
    </message>
    <message>
        <source>The environment variable %1 is not set, or is empty.</source>
        <translation>环境变量 %1 未设置或为空。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes a table.</source>
        <translation>“%1”须为 TOML 表。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes a duration from 0 to a year.</source>
        <translation>“%1”须是 0 到一年之间的时长。</translation>
    </message>
</context>
<context>
    <name>ConnectionCheck</name>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>SSH tunnel</source>
        <translation>SSH 隧道</translation>
    </message>
    <message>
        <source>Name lookup</source>
        <translation>域名解析</translation>
    </message>
    <message>
        <source>TCP</source>
        <translation>TCP</translation>
    </message>
    <message>
        <source>TLS</source>
        <translation>TLS</translation>
    </message>
    <message>
        <source>Login</source>
        <translation>认证</translation>
    </message>
    <message>
        <source>Brokers</source>
        <translation>Broker</translation>
    </message>
    <message>
        <source>%1 leads to %2.</source>
        <translation>%1 指向 %2。</translation>
    </message>
    <message>
        <source>Logged in to %1, which looks up and connects to the brokers.</source>
        <translation>已登录 %1，由它解析并连接各 Broker。</translation>
    </message>
    <message>
        <source>%1 takes connections.</source>
        <translation>%1 可以连接。</translation>
    </message>
    <message>
        <source>Not used, so the login travels as readable text.</source>
        <translation>未使用，因此认证信息以明文传输。</translation>
    </message>
    <message>
        <source>Not used.</source>
        <translation>未使用。</translation>
    </message>
    <message>
        <source>Encrypted, but the settings turn off the check of who answers.</source>
        <translation>已加密，但设置关闭了对服务器身份的校验。</translation>
    </message>
    <message>
        <source>The host name matches. Issued by %1, valid until %2.</source>
        <translation>主机名匹配。签发者为 %1，有效期至 %2。</translation>
    </message>
    <message>
        <source>Accepted, by %1.</source>
        <translation>已通过 %1 认证。</translation>
    </message>
    <message>
        <source>The client certificate is accepted.</source>
        <translation>客户端证书已通过认证。</translation>
    </message>
    <message>
        <source>None is needed.</source>
        <translation>无需认证。</translation>
    </message>
    <message>
        <source>%1 of %2 answer where they advertise: %3.</source>
        <translation>%2 个 Broker 中有 %1 个可通过其公布地址访问：%3。</translation>
    </message>
</context>
<context>
    <name>ConnectionFailure</name>
    <message>
        <source>Broker %1, advertised at %2,</source>
        <translation>Broker %1（公布地址 %2）</translation>
    </message>
    <message>
        <source>%1 does not answer.</source>
        <translation>%1 无响应。</translation>
    </message>
    <message>
        <source>%1 cannot be reached: %2</source>
        <translation>%1 无法访问：%2</translation>
    </message>
    <message>
        <source>%1 cannot be reached: the host name is not known.</source>
        <translation>%1 无法访问：无法解析主机名。</translation>
    </message>
    <message>
        <source>%1 refused the connection: nothing listens on that port.</source>
        <translation>%1 拒绝了连接：该端口上没有程序在监听。</translation>
    </message>
    <message>
        <source>%1 hung up before its first answer.</source>
        <translation>%1 未作任何响应就断开了连接。</translation>
    </message>
    <message>
        <source>%1 does not answer as Kafka.</source>
        <translation>%1 的响应不是 Kafka 协议。</translation>
    </message>
    <message>
        <source>%1 needs TLS.</source>
        <translation>%1 需要 TLS。</translation>
    </message>
    <message>
        <source>%1 hung up during the TLS handshake.</source>
        <translation>%1 在 TLS 握手期间断开了连接。</translation>
    </message>
    <message>
        <source>%1 failed the TLS handshake: %2</source>
        <translation>%1 的 TLS 握手失败：%2</translation>
    </message>
    <message>
        <source>%1 has a certificate from an issuer that is not trusted: %2</source>
        <translation>%1 的证书来自不受信任的签发者：%2</translation>
    </message>
    <message>
        <source>%1 has a certificate that is out of date: %2</source>
        <translation>%1 的证书不在有效期内：%2</translation>
    </message>
    <message>
        <source>%1 has a certificate for another host name: %2</source>
        <translation>%1 的证书与主机名不匹配：%2</translation>
    </message>
    <message>
        <source>%1 needs a client certificate that it trusts.</source>
        <translation>%1 要求提供受其信任的客户端证书。</translation>
    </message>
    <message>
        <source>%1 hung up after its greeting, as a broker does that needs a SASL login.</source>
        <translation>%1 在首次响应后就断开了连接，这通常说明 Broker 要求 SASL 认证。</translation>
    </message>
    <message>
        <source>%1 takes no SASL login.</source>
        <translation>%1 不接受 SASL 认证。</translation>
    </message>
    <message>
        <source>%1 does not offer this kind of login. It offers: %2</source>
        <translation>%1 不支持这种认证方式。它支持：%2</translation>
    </message>
    <message>
        <source>There is no token or ticket to log in with: %1</source>
        <translation>没有可用于认证的令牌或票据：%1</translation>
    </message>
    <message>
        <source>The token server refused the login: %1</source>
        <translation>令牌服务器认证失败：%1</translation>
    </message>
    <message>
        <source>%1 refused the login: %2</source>
        <translation>%1 认证失败：%2</translation>
    </message>
    <message>
        <source>%1 closed the connection.</source>
        <translation>%1 关闭了连接。</translation>
    </message>
    <message>
        <source>Check the address, and any VPN or firewall.</source>
        <translation>请检查地址，以及 VPN 或防火墙。</translation>
    </message>
    <message>
        <source>It must let ssh in without a question: try it in a terminal, and use a key or an agent.</source>
        <translation>ssh 必须无需交互就能登录：请先在终端里试一下，并使用密钥或 ssh-agent。</translation>
    </message>
    <message>
        <source>Check whether it needs TLS, and that any tunnel or port-forward leads to a broker.</source>
        <translation>请检查该端口是否需要 TLS，以及隧道或端口转发是否指向 Broker。</translation>
    </message>
    <message>
        <source>Check the port: it may be that of a web console or a schema registry.</source>
        <translation>请检查端口：它可能是 Web 控制台或 Schema Registry 的端口。</translation>
    </message>
    <message>
        <source>Turn TLS on (security.protocol=SSL or SASL_SSL).</source>
        <translation>请启用 TLS（security.protocol=SSL 或 SASL_SSL）。</translation>
    </message>
    <message>
        <source>It probably speaks plaintext: turn TLS off, or use its TLS port.</source>
        <translation>该端口很可能使用明文：请关闭 TLS，或改用 TLS 端口。</translation>
    </message>
    <message>
        <source>Give that issuer&apos;s certificate as the trust store.</source>
        <translation>请把该签发者的证书用作信任库。</translation>
    </message>
    <message>
        <source>Have it renewed, or check this machine&apos;s clock.</source>
        <translation>请续签证书，或检查本机的时钟。</translation>
    </message>
    <message>
        <source>Give a key store with a certificate from its authority.</source>
        <translation>请提供密钥库，其中的证书须由 Broker 信任的 CA 签发。</translation>
    </message>
    <message>
        <source>Choose the kind of login that the cluster uses.</source>
        <translation>请选择集群所用的认证方式。</translation>
    </message>
    <message>
        <source>Turn the login off, or use the port that has one.</source>
        <translation>请关闭认证，或改用启用了认证的端口。</translation>
    </message>
    <message>
        <source>Check the name and the secret. Retries are slowed, so as not to lock the account.</source>
        <translation>请检查用户名和凭据。为避免账号被锁定，已降低重试频率。</translation>
    </message>
    <message>
        <source>%1 did not take the login this time: %2</source>
        <translation>%1 本次未接受认证：%2</translation>
    </message>
    <message>
        <source>The credentials are not at fault, and Groupscope tries again.</source>
        <translation>凭据没有问题，Groupscope 会重试。</translation>
    </message>
    <message>
        <source>Use one of those names as the address. If that name does not reach this broker, add it to the address map.</source>
        <translation>请改用证书中的某个主机名作为地址。如果通过该主机名无法连接此 Broker，请将其加入地址映射。</translation>
    </message>
</context>
<context>
    <name>CoverageText</name>
    <message>
        <source>The offsets log is not being read, so new rebalances are sampled by polling.</source>
        <translation>当前未读取位移日志，新的再平衡只能通过轮询采样。</translation>
    </message>
    <message>
        <source>Reading the cluster&apos;s offsets log… %1%</source>
        <translation>正在读取集群的位移日志… %1%</translation>
    </message>
    <message>
        <source>Rebuilding past lag… %1%</source>
        <translation>正在重建历史积压… %1%</translation>
    </message>
    <message>
        <source>Rebalances are sampled by polling, since %1.</source>
        <translation>自 %1 起，再平衡通过轮询采样。</translation>
    </message>
    <message>
        <source>Rebalances are sampled by polling.</source>
        <translation>再平衡通过轮询采样。</translation>
    </message>
    <message>
        <source>From the cluster&apos;s offsets log; complete from %1 to %2 only.</source>
        <translation>数据来自集群的位移日志；仅 %1 至 %2 的数据完整。</translation>
    </message>
    <message>
        <source>From the cluster&apos;s offsets log; complete since %1.</source>
        <translation>数据来自集群的位移日志；自 %1 起完整。</translation>
    </message>
    <message>
        <source>The cluster&apos;s offsets log has no members for this group.</source>
        <translation>集群的位移日志中没有此消费者组的成员信息。</translation>
    </message>
    <message>
        <source>The offsets log has entries that Groupscope cannot decode (%1), so a rebalance may be missing.</source>
        <translation>位移日志中有 %1 条记录无法解码，因此可能漏掉再平衡。</translation>
    </message>
</context>
<context>
    <name>Database</name>
    <message>
        <source>%1 is not a file.</source>
        <translation>%1 不是文件。</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>无法读取 %1：%2。</translation>
    </message>
    <message>
        <source>%1 is cut short.</source>
        <translation>%1 不完整。</translation>
    </message>
    <message>
        <source>%1 is not a Groupscope file.</source>
        <translation>%1 不是 Groupscope 文件。</translation>
    </message>
    <message>
        <source>%1 has format %2, from a newer Groupscope. This one reads format %3.</source>
        <translation>%1 的格式版本为 %2，由较新的 Groupscope 生成。当前版本支持的格式版本为 %3。</translation>
    </message>
    <message>
        <source>Cannot open %1: %2.</source>
        <translation>无法打开 %1：%2。</translation>
    </message>
    <message>
        <source>%1 is locked by another program.</source>
        <translation>%1 被另一个程序锁定。</translation>
    </message>
    <message>
        <source>Cannot write %1: the disk is full.</source>
        <translation>无法写入 %1：磁盘已满。</translation>
    </message>
    <message>
        <source>Cannot use %1: %2.</source>
        <translation>无法使用 %1：%2。</translation>
    </message>
    <message>
        <source>%1 is damaged or cut short.</source>
        <translation>%1 已损坏或不完整。</translation>
    </message>
    <message>
        <source>%1 was not saved. %2</source>
        <translation>%1 未保存。%2</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>无法写入 %1：%2。</translation>
    </message>
</context>
<context>
    <name>DemoEditor</name>
    <message>
        <source>A member still subscribes to the topic.</source>
        <translation>仍有成员订阅该主题。</translation>
    </message>
</context>
<context>
    <name>Description</name>
    <message>
        <source>coordinator %1</source>
        <translation>协调器 %1</translation>
    </message>
    <message>
        <source>members unknown</source>
        <translation>成员未知</translation>
    </message>
    <message>
        <source>lag: %1</source>
        <translation>积压：%1</translation>
    </message>
    <message>
        <source>estimated</source>
        <translation>估算</translation>
    </message>
    <message>
        <source>%1 of it unowned</source>
        <translation>其中 %1 无人持有</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>time lag: %1</source>
        <translation>时间延迟：%1</translation>
    </message>
    <message>
        <source>%1, catch-up: %2</source>
        <translation>%1，追平用时：%2</translation>
    </message>
    <message>
        <source>TOPIC</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>PARTITION</source>
        <translation>分区</translation>
    </message>
    <message>
        <source>START</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>COMMITTED</source>
        <translation>已提交</translation>
    </message>
    <message>
        <source>END</source>
        <translation>末端</translation>
    </message>
    <message>
        <source>LAG</source>
        <translation>积压</translation>
    </message>
    <message>
        <source>MEMBER</source>
        <translation>成员</translation>
    </message>
    <message>
        <source>HOST</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>NOTE</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>epoch %1</source>
        <translation>Epoch %1</translation>
    </message>
    <message>
        <source>START-OFFSET</source>
        <translation>起始位移</translation>
    </message>
    <message>
        <source>GROUP</source>
        <translation>消费者组</translation>
    </message>
    <message>
        <source>STATE</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>MEMBERS</source>
        <translation>成员数</translation>
    </message>
    <message>
        <source>TIME-LAG</source>
        <translation>时间延迟</translation>
    </message>
    <message>
        <source>VERDICT</source>
        <translation>诊断结论</translation>
    </message>
    <message>
        <source>WHY</source>
        <translation>原因</translation>
    </message>
</context>
<context>
    <name>Destination</name>
    <message>
        <source>A destination needs a name.</source>
        <translation>请填写通知目标的名称。</translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; is taken.</source>
        <translation>名称“%1”已被占用。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a service; there are %2.</source>
        <translation>“%1”不是受支持的服务；可选：%2。</translation>
    </message>
    <message>
        <source>all groups</source>
        <translation>所有消费者组</translation>
    </message>
    <message>
        <source>only if critical</source>
        <translation>仅严重级别</translation>
    </message>
    <message>
        <source>from a warning up</source>
        <translation>警告及以上</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>Fault</name>
    <message>
        <source>offline</source>
        <translation>离线</translation>
    </message>
    <message>
        <source>no answer</source>
        <translation>无响应</translation>
    </message>
    <message>
        <source>not authorised</source>
        <translation>无权限</translation>
    </message>
    <message>
        <source>does not exist</source>
        <translation>不存在</translation>
    </message>
    <message>
        <source>unreadable</source>
        <translation>无法读取</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>未知</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>%1k</source>
        <translation>%1k</translation>
    </message>
    <message>
        <source>%1M</source>
        <translation>%1M</translation>
    </message>
    <message>
        <source>%1G</source>
        <translation>%1G</translation>
    </message>
    <message>
        <source>%1T</source>
        <translation>%1T</translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation>%1/秒</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 小时</translation>
    </message>
    <message>
        <source>%1 days</source>
        <translation>%1 天</translation>
    </message>
    <message>
        <source>d MMM</source>
        <translation>M月d日</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 毫秒</translation>
    </message>
    <message numerus="yes">
        <source>%Ln members</source>
        <translation>
            <numerusform>%Ln 个成员</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln partitions</source>
        <translation>
            <numerusform>%Ln 个分区</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FileWriting</name>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>无法写入 %1：%2。</translation>
    </message>
</context>
<context>
    <name>FindingText</name>
    <message>
        <source>Raise the topic&apos;s retention now, since what expires cannot be read again. Then see to the consumer.</source>
        <translation>请立即延长主题的保留时间，消息过期后就无法再消费。然后再排查消费者。</translation>
    </message>
    <message>
        <source>Check that all members subscribe to the same topics. Other assignors can be tried under What if.</source>
        <translation>请检查所有成员是否订阅了相同的主题。可在“假设分析”中试试其他分区分配策略。</translation>
    </message>
    <message>
        <source>Retention has overtaken the group: %1 offsets of %2 were deleted before it had committed them.</source>
        <translation>过期清理已超过消费进度：%2 有 %1 个位移在提交之前就被删除了。</translation>
    </message>
    <message>
        <source>Retention may overtake the group on %1 at any moment.</source>
        <translation>%1 上尚未消费的消息随时可能被过期清理。</translation>
    </message>
    <message>
        <source>At these rates retention overtakes the group on %1 in %2 to %3.</source>
        <translation>按当前速率，%1 上尚未消费的消息将在 %2到 %3后开始被过期清理。</translation>
    </message>
    <message>
        <source>At this rate retention overtakes the group on %1 in about %2.</source>
        <translation>按当前速率，%1 上尚未消费的消息将在约 %2后开始被过期清理。</translation>
    </message>
    <message>
        <source>Get the group moving before then, or raise the topic&apos;s retention.</source>
        <translation>请在此之前让消费者组恢复消费，或延长主题的保留时间。</translation>
    </message>
    <message>
        <source>%1, on %2, is the client that keeps leaving and returning.</source>
        <translation>反复退出又加入的客户端是 %2 上的 %1。</translation>
    </message>
    <message>
        <source>Look in its log for crashes, or for a poll that takes longer than max.poll.interval.ms. A group.instance.id lets it restart without a rebalance.</source>
        <translation>请查看它的日志，确认是否崩溃过，或两次 poll 的间隔是否超过 max.poll.interval.ms。设置 group.instance.id 后，重启就不会触发再平衡。</translation>
    </message>
    <message>
        <source>The members on %1 are behind, and those on other hosts are not.</source>
        <translation>%1 上的成员都落后了，其他主机上的成员则没有。</translation>
    </message>
    <message>
        <source>Check that host&apos;s CPU, disk and network, or move its members elsewhere.</source>
        <translation>请检查该主机的 CPU、磁盘和网络，或把它上面的成员迁走。</translation>
    </message>
    <message>
        <source>Compare its CPU, memory and downstream calls with theirs. If the lag follows its partitions after a restart, the records are the cause.</source>
        <translation>请对比它与其他成员的 CPU、内存和下游调用。如果重启后积压仍出现在这些分区上，问题就出在消息本身。</translation>
    </message>
    <message>
        <source>%1 gets %2, where the topic&apos;s other partitions get %3 on average.</source>
        <translation>%1 的写入速率为 %2，而该主题其他分区平均为 %3。</translation>
    </message>
    <message>
        <source>More consumers cannot share a partition. Look for a key that dominates, and spread it.</source>
        <translation>同一个分区只能由一个消费者消费，增加消费者没有用。请找出热点 Key 并将其打散。</translation>
    </message>
    <message>
        <source>Nothing has been written to %1 for %2, after a steady flow.</source>
        <translation>%1 原本持续有写入，但已有 %2没有新数据。</translation>
    </message>
    <message>
        <source>A lag of 0 says nothing then. Check the producers.</source>
        <translation>此时积压为 0 并不代表正常。请检查生产者。</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>They serve only as spares. Run fewer members, or add partitions.</source>
        <translation>这些成员只起备用作用。可减少成员，或增加分区。</translation>
    </message>
    <message>
        <source>%1 holds %2, and %3 only %4.</source>
        <translation>%1 持有 %2，而 %3 只有 %4 个。</translation>
    </message>
    <message>
        <source>No member subscribes to %1, where the group has commits and a lag of %2.</source>
        <translation>没有成员订阅 %1，但消费者组在该主题上有已提交位移，积压为 %2。</translation>
    </message>
    <message>
        <source>If the group has left the topic for good, delete its offsets there.</source>
        <translation>如果消费者组已不再使用该主题，请删除其在该主题上的位移。</translation>
    </message>
    <message>
        <source>No member reads %1, where the group has commits and a lag of %2.</source>
        <translation>没有成员在消费 %1，但消费者组在该主题上有已提交位移，积压为 %2。</translation>
    </message>
    <message>
        <source>Check whether the members subscribe to it. What they subscribe to is known only from the offsets log.</source>
        <translation>请检查成员是否订阅了它。订阅情况只能从位移日志得知。</translation>
    </message>
    <message>
        <source>A commit names the next offset to read. Commit the handled offset plus one, or each restart handles the last record again.</source>
        <translation>提交的应是下一条待消费消息的位移。请提交“已处理的位移 + 1”，否则每次重启都会重复处理最后一条消息。</translation>
    </message>
    <message>
        <source>Range assigns each topic by itself; cooperative-sticky or uniform would even this out. Try it under What if.</source>
        <translation>Range 对每个主题单独分配；改用 cooperative-sticky 或 uniform 会更均衡。可在“假设分析”中试试。</translation>
    </message>
    <message>
        <source>Its commits keep stopping one record before the log end, as on %1, so a lag of 1 counts as caught up.</source>
        <translation>该组的已提交位移总是比日志末端少 1（例如 %1），因此积压为 1 即视为已追平。</translation>
    </message>
    <message>
        <source>Only %1 is behind, though other members get as much traffic and keep up.</source>
        <translation>只有 %1 落后，流量相当的其他成员都消费及时。</translation>
    </message>
</context>
<context>
    <name>Gate</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>It has not been read yet.</source>
        <translation>尚未读取到该组。</translation>
    </message>
    <message>
        <source>The conditions have held for only %1 of %2.</source>
        <translation>条件只持续了 %1，需要持续 %2。</translation>
    </message>
</context>
<context>
    <name>GoogleToken</name>
    <message>
        <source>gcloud gave no token. Run gcloud auth application-default login.</source>
        <translation>gcloud 未返回令牌。请运行 gcloud auth application-default login。</translation>
    </message>
    <message>
        <source>gcloud does not say whose credentials these are. Give the account&apos;s email address as the principal.</source>
        <translation>gcloud 未说明这些凭据属于哪个账号。请将该账号的电子邮件地址填写为 Principal。</translation>
    </message>
</context>
<context>
    <name>GroupDraft</name>
    <message>
        <source>Not every broker has listed its groups, so this one may not exist.</source>
        <translation>部分 Broker 未返回消费者组列表，因此该组也可能并不存在。</translation>
    </message>
</context>
<context>
    <name>GroupLister</name>
    <message>
        <source>The brokers are still loading their groups.</source>
        <translation>Broker 仍在加载消费者组。</translation>
    </message>
    <message>
        <source>Broker %1 did not list its groups: %2</source>
        <translation>Broker %1 未返回消费者组列表：%2</translation>
    </message>
    <message>
        <source>Some groups are missing, because a partition of __consumer_offsets has no leader.</source>
        <translation>__consumer_offsets 的某个分区没有 Leader，因此缺少部分消费者组。</translation>
    </message>
</context>
<context>
    <name>GroupReader</name>
    <message>
        <source>No broker coordinates it at the moment.</source>
        <translation>该组目前没有可用的协调器。</translation>
    </message>
</context>
<context>
    <name>GroupTiles</name>
    <message>
        <source>Lag</source>
        <translation>积压</translation>
    </message>
    <message>
        <source>Time lag</source>
        <translation>时间延迟</translation>
    </message>
    <message>
        <source>Catch-up</source>
        <translation>追平用时</translation>
    </message>
    <message>
        <source>In / out</source>
        <translation>写入 / 消费</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>成员</translation>
    </message>
    <message>
        <source>%1 unowned</source>
        <translation>%1 无人持有</translation>
    </message>
    <message>
        <source>≈ %1</source>
        <translation>≈ %1</translation>
    </message>
    <message>
        <source>estimated</source>
        <translation>估算</translation>
    </message>
    <message>
        <source>The size is an estimate, from the mean size of each partition&apos;s records.</source>
        <translation>大小是根据各分区消息的平均大小估算的。</translation>
    </message>
    <message>
        <source>over %1</source>
        <translation>共 %1</translation>
    </message>
    <message>
        <source>nothing is waiting</source>
        <translation>没有消息在等待</translation>
    </message>
    <message>
        <source>one offset is left</source>
        <translation>只剩一个位移</translation>
    </message>
    <message>
        <source>wait of the oldest record</source>
        <translation>最早一条消息的等待时间</translation>
    </message>
    <message>
        <source>it reads too slowly</source>
        <translation>消费太慢</translation>
    </message>
    <message>
        <source>a commit is not moving</source>
        <translation>有已提交位移停滞不前</translation>
    </message>
    <message>
        <source>for the slowest member</source>
        <translation>以最慢的成员计</translation>
    </message>
    <message>
        <source>it is not behind</source>
        <translation>未落后</translation>
    </message>
    <message>
        <source>measuring…</source>
        <translation>测量中…</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Written to the group&apos;s topics, and committed by the group. Out takes several commits to measure.</source>
        <translation>该组各主题的写入速率，以及该组提交位移的速率。后者需要多次提交才能测出。</translation>
    </message>
    <message>
        <source>offsets per second</source>
        <translation>每秒位移数</translation>
    </message>
    <message>
        <source>%1 / %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>%1 more in than out</source>
        <translation>写入比消费多 %1</translation>
    </message>
    <message>
        <source>%1 more out than in</source>
        <translation>消费比写入多 %1</translation>
    </message>
    <message numerus="yes">
        <source>on %Ln hosts</source>
        <translation>
            <numerusform>在 %Ln 台主机上</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>threads of %Ln instances</source>
        <translation>
            <numerusform>%Ln 个实例的线程</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2 idle</source>
        <translation>%1，%2 个空闲</translation>
    </message>
    <message>
        <source>committing without members</source>
        <translation>无成员但在提交</translation>
    </message>
    <message>
        <source>the lag is not falling</source>
        <translation>积压没有下降</translation>
    </message>
</context>
<context>
    <name>Helper</name>
    <message>
        <source>The program %1 is not installed.</source>
        <translation>未安装程序 %1。</translation>
    </message>
    <message>
        <source>%1 did not finish in time.</source>
        <translation>%1 未能按时完成。</translation>
    </message>
    <message>
        <source>%1 failed: %2</source>
        <translation>%1 失败：%2</translation>
    </message>
</context>
<context>
    <name>HistoryFile</name>
    <message>
        <source>Cannot delete %1: %2.</source>
        <translation>无法删除 %1：%2。</translation>
    </message>
</context>
<context>
    <name>HtmlText</name>
    <message>
        <source>None is known in this time.</source>
        <translation>这段时间内没有已知记录。</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation>另有 %1 项。</translation>
    </message>
</context>
<context>
    <name>InFlightDialog</name>
    <message>
        <source>Records in flight</source>
        <translation>在途消息</translation>
    </message>
    <message>
        <source>Read again</source>
        <translation>重新读取</translation>
    </message>
    <message>
        <source>The broker notes a record once it is acknowledged or its lock runs out. A delivery that a worker is still busy with is not counted yet.</source>
        <translation>消息被确认或锁到期后，Broker 才会记录其状态。消费者仍在处理的那次投递尚未计入。</translation>
    </message>
    <message>
        <source>Reading __share_group_state… %1%</source>
        <translation>正在读取 __share_group_state… %1%</translation>
    </message>
    <message>
        <source>The records in flight cannot be read</source>
        <translation>无法读取在途消息</translation>
    </message>
    <message>
        <source>The broker has stored no record in flight</source>
        <translation>Broker 没有保存任何在途消息</translation>
    </message>
</context>
<context>
    <name>IncidentReport</name>
    <message>
        <source>Incident report: %1</source>
        <translation>故障报告：%1</translation>
    </message>
    <message>
        <source>%1, from %2 to %3. Times are in UTC. Upright lines mark rebalances, and a gap is a time of which not all is known.</source>
        <translation>%1，%2 至 %3。时间均为 UTC。竖线表示再平衡，空缺表示数据不全的时段。</translation>
    </message>
    <message>
        <source>The worst that is known, at %1: %2. %3</source>
        <translation>已知最严重的时刻为 %1：%2。%3</translation>
    </message>
    <message>
        <source>From %1 to %2, lag was not watched. It is estimated from the offsets log and the records&apos; timestamps.</source>
        <translation>%1 至 %2 期间未监控积压，这段积压是根据位移日志和消息时间戳估算的。</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>隐患</translation>
    </message>
    <message>
        <source>What to try</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>Findings at its worst</source>
        <translation>最严重时的隐患</translation>
    </message>
    <message>
        <source>From about</source>
        <translation>大约始于</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>诊断结论</translation>
    </message>
    <message>
        <source>Time lag</source>
        <translation>时间延迟</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>依据</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Verdicts</source>
        <translation>诊断结论</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>完成时间</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Moved</source>
        <translation>已迁移</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>停顿</translation>
    </message>
    <message>
        <source>not yet</source>
        <translation>尚未完成</translation>
    </message>
    <message>
        <source>log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>sampled</source>
        <translation>采样</translation>
    </message>
    <message>
        <source>Rebalances</source>
        <translation>再平衡</translation>
    </message>
    <message>
        <source>Fired</source>
        <translation>触发时间</translation>
    </message>
    <message>
        <source>Alert</source>
        <translation>告警</translation>
    </message>
    <message>
        <source>Alerts</source>
        <translation>告警</translation>
    </message>
    <message>
        <source>Lag</source>
        <translation>积压</translation>
    </message>
</context>
<context>
    <name>IncidentScene</name>
    <message>
        <source>Nothing is known of this time</source>
        <translation>没有此时刻的数据</translation>
    </message>
    <message>
        <source>%1, lag %2</source>
        <translation>%1，积压 %2</translation>
    </message>
    <message>
        <source>%1 written</source>
        <translation>写入 %1</translation>
    </message>
    <message>
        <source>%1, stalled</source>
        <translation>%1，已卡住</translation>
    </message>
    <message>
        <source>no members</source>
        <translation>没有成员</translation>
    </message>
</context>
<context>
    <name>JaasEntry</name>
    <message>
        <source>sasl.jaas.config must begin with a login module and the word &quot;required&quot;.</source>
        <translation>sasl.jaas.config 必须以登录模块和单词 required 开头。</translation>
    </message>
    <message>
        <source>sasl.jaas.config must end with a semicolon. Is a backslash missing at a line&apos;s end?</source>
        <translation>sasl.jaas.config 必须以分号结尾。是不是某行末尾少了反斜杠？</translation>
    </message>
    <message>
        <source>option %1 of sasl.jaas.config is not name=&quot;value&quot;. Put the value in straight quotes.</source>
        <translation>sasl.jaas.config 的第 %1 个选项不是 name=&quot;value&quot; 的形式。请给值加上英文直引号。</translation>
    </message>
    <message>
        <source>sasl.jaas.config goes on after its semicolon; a client takes one login module.</source>
        <translation>sasl.jaas.config 在分号之后还有内容；客户端只接受一个登录模块。</translation>
    </message>
</context>
<context>
    <name>JavaSettings</name>
    <message>
        <source>it has more than %1 variables.</source>
        <translation>其中的变量超过 %1 个。</translation>
    </message>
    <message>
        <source>the provider %1 is Java code. Write the value itself.</source>
        <translation>配置提供者 %1 是 Java 代码。请直接填写值。</translation>
    </message>
    <message>
        <source>the variable %1 has no value.</source>
        <translation>变量 %1 没有值。</translation>
    </message>
    <message>
        <source>sasl.jaas.config names no login module that Groupscope knows.</source>
        <translation>sasl.jaas.config 中没有 Groupscope 支持的登录模块。</translation>
    </message>
    <message>
        <source>the login module %1 is Java code that Groupscope cannot run. Use a password, a certificate, Kerberos or OAuth.</source>
        <translation>登录模块 %1 是 Java 代码，Groupscope 无法运行。请改用密码、证书、Kerberos 或 OAuth。</translation>
    </message>
    <message>
        <source>delegation tokens (tokenauth) are not supported. Log in as a SCRAM user.</source>
        <translation>不支持委托令牌（tokenauth）。请以 SCRAM 用户身份认证。</translation>
    </message>
    <message>
        <source>the handler %1 is Java code that Groupscope cannot run. Use a password, or a token address with a client id and secret.</source>
        <translation>处理程序 %1 是 Java 代码，Groupscope 无法运行。请改用密码，或填写令牌地址、客户端 ID 和客户端密钥。</translation>
    </message>
</context>
<context>
    <name>Journal</name>
    <message>
        <source>it is from a newer Groupscope</source>
        <translation>文件由较新版本的 Groupscope 生成</translation>
    </message>
    <message>
        <source>it is damaged</source>
        <translation>文件已损坏</translation>
    </message>
    <message>
        <source>The journal&apos;s file %1 cannot be used: %2.</source>
        <translation>更改记录文件 %1 无法使用：%2。</translation>
    </message>
    <message>
        <source>The journal&apos;s folder %1 cannot be read.</source>
        <translation>无法读取更改记录文件夹 %1。</translation>
    </message>
    <message>
        <source>%1 It may hold a later change to %2, so nothing is undone. Restore it, or move it away to go on without it.</source>
        <translation>%1其中可能含有之后对 %2 的更改，因此未执行撤销。请恢复该文件，或将其移走后继续。</translation>
    </message>
</context>
<context>
    <name>JsonFile</name>
    <message>
        <source>It is empty.</source>
        <translation>文件是空的。</translation>
    </message>
    <message>
        <source>Line %1 is not JSON in UTF-8: %2.</source>
        <translation>第 %1 行不是 UTF-8 编码的 JSON：%2。</translation>
    </message>
    <message>
        <source>Numbers, such as that of &quot;%1&quot;, must stand without quotes.</source>
        <translation>数字（例如 &quot;%1&quot; 的值）不能加引号。</translation>
    </message>
    <message>
        <source>It has format %1, from a newer Groupscope.</source>
        <translation>文件的格式版本为 %1，由较新的 Groupscope 生成。</translation>
    </message>
</context>
<context>
    <name>KafkaEditor</name>
    <message>
        <source>No broker answers. %1</source>
        <translation>没有 Broker 响应。%1</translation>
    </message>
    <message>
        <source>No broker coordinates %1 at the moment.</source>
        <translation>%1 目前没有可用的协调器。</translation>
    </message>
    <message>
        <source>%1 cannot be read. %2</source>
        <translation>无法读取 %1。%2</translation>
    </message>
    <message>
        <source>The commits of %1 cannot be read. %2</source>
        <translation>无法读取 %1 的已提交位移。%2</translation>
    </message>
    <message>
        <source>No broker answers for the topics.</source>
        <translation>没有 Broker 返回这些主题的信息。</translation>
    </message>
    <message>
        <source>Not every partition&apos;s leader could look the time up.</source>
        <translation>部分分区的 Leader 副本未能按时间查到位移。</translation>
    </message>
</context>
<context>
    <name>KerberosTicket</name>
    <message>
        <source>The ticket cache %1 cannot be used.</source>
        <translation>无法使用票据缓存 %1。</translation>
    </message>
    <message>
        <source>On Windows, Kerberos logs in as the user who is logged on. Remove the keytab and the ticket cache from the settings.</source>
        <translation>在 Windows 上，Kerberos 以当前登录用户的身份认证。请从设置中删除 keytab 和票据缓存。</translation>
    </message>
</context>
<context>
    <name>KeyStore</name>
    <message>
        <source>%1 is damaged or cut short.</source>
        <translation>%1 已损坏或不完整。</translation>
    </message>
    <message>
        <source>%1 needs a password.</source>
        <translation>%1 需要密码。</translation>
    </message>
    <message>
        <source>The password of %1 is wrong.</source>
        <translation>%1 的密码不正确。</translation>
    </message>
    <message>
        <source>The key in %1 needs a password of its own.</source>
        <translation>%1 中的私钥需要单独的密码。</translation>
    </message>
    <message>
        <source>The password of the key in %1 is wrong.</source>
        <translation>%1 中私钥的密码不正确。</translation>
    </message>
    <message>
        <source>%1 is a JCEKS store with keys. Convert it to PKCS#12 with keytool -importkeystore.</source>
        <translation>%1 是含有密钥的 JCEKS 库。请用 keytool -importkeystore 转换为 PKCS#12。</translation>
    </message>
    <message>
        <source>%1 is not a PEM, PKCS#12 or JKS file.</source>
        <translation>%1 不是 PEM、PKCS#12 或 JKS 文件。</translation>
    </message>
</context>
<context>
    <name>LagScale</name>
    <message>
        <source>%1; a batch job has no limit</source>
        <translation>%1；批处理作业没有上限</translation>
    </message>
    <message>
        <source>%1, the group&apos;s limit</source>
        <translation>%1，该组的阈值</translation>
    </message>
</context>
<context>
    <name>LagSeries</name>
    <message>
        <source>Time lag</source>
        <translation>时间延迟</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>合计</translation>
    </message>
    <message>
        <source>Readable partitions only</source>
        <translation>仅可读取的分区</translation>
    </message>
    <message>
        <source>In</source>
        <translation>写入</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>消费</translation>
    </message>
    <message>
        <source>%1 in seconds</source>
        <translation>%1（秒）</translation>
    </message>
    <message>
        <source>No owner</source>
        <translation>无人持有</translation>
    </message>
    <message>
        <source>Owner unknown</source>
        <translation>持有者未知</translation>
    </message>
    <message>
        <source>%1 others</source>
        <translation>其他 %1 个</translation>
    </message>
</context>
<context>
    <name>LagText</name>
    <message>
        <source>at most %1</source>
        <translation>至多 %1</translation>
    </message>
    <message>
        <source>no commit</source>
        <translation>无提交</translation>
    </message>
    <message>
        <source>ahead</source>
        <translation>超前</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>unreadable</source>
        <translation>无法读取</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>至少 %1</translation>
    </message>
    <message>
        <source>%1 left out</source>
        <translation>未计入 %1</translation>
    </message>
    <message>
        <source>unavailable: no Describe right on the topic</source>
        <translation>不可用：没有该主题的 Describe 权限</translation>
    </message>
    <message>
        <source>unavailable: %1</source>
        <translation>不可用：%1</translation>
    </message>
    <message>
        <source>no commit, %1 retained</source>
        <translation>无提交，日志中保留 %1</translation>
    </message>
    <message>
        <source>%1 expired unread</source>
        <translation>%1 个位移未消费即过期</translation>
    </message>
    <message>
        <source>%1 ahead of the log end</source>
        <translation>比日志末端超前 %1</translation>
    </message>
    <message>
        <source>caught up: only markers or aborted records remain</source>
        <translation>已追平：只剩事务标记或已中止的消息</translation>
    </message>
    <message>
        <source>%1 held back by an open transaction</source>
        <translation>%1 个位移被未结束的事务阻塞</translation>
    </message>
    <message>
        <source>unowned</source>
        <translation>无人持有</translation>
    </message>
    <message>
        <source>compacted</source>
        <translation>日志压实</translation>
    </message>
    <message>
        <source>owner from before the rebalance</source>
        <translation>再平衡之前的持有者</translation>
    </message>
    <message>
        <source>%1, %2: one has nothing to do</source>
        <translation>%1，%2：1 个成员空闲</translation>
    </message>
    <message>
        <source>%1, %2: %3 have nothing to do</source>
        <translation>%1，%2：%3 个成员空闲</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>Stable</source>
        <translation>稳定</translation>
    </message>
    <message>
        <source>Rebalancing</source>
        <translation>再平衡中</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>已删除</translation>
    </message>
    <message>
        <source>classic</source>
        <translation>经典</translation>
    </message>
    <message>
        <source>consumer</source>
        <translation>新版</translation>
    </message>
    <message>
        <source>other</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>other (%1)</source>
        <translation>其他（%1）</translation>
    </message>
    <message>
        <source>No commit is listed, and no member holds a partition. A broker leaves out commits on topics that your login has no Describe right on.</source>
        <translation>没有查到已提交位移，也没有成员持有分区。如果你的账号没有某个主题的 Describe 权限，Broker 不会返回该主题上的位移。</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 个</translation>
    </message>
    <message>
        <source>internal: repartition</source>
        <translation>内部主题：repartition</translation>
    </message>
    <message>
        <source>internal: changelog</source>
        <translation>内部主题：changelog</translation>
    </message>
    <message>
        <source>active %1</source>
        <translation>活跃 %1</translation>
    </message>
    <message>
        <source>standby %1</source>
        <translation>备用 %1</translation>
    </message>
    <message>
        <source>warm-up %1</source>
        <translation>预热 %1</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>未就绪</translation>
    </message>
    <message>
        <source>share</source>
        <comment>a type of group</comment>
        <translation>共享</translation>
    </message>
    <message>
        <source>streams</source>
        <translation>Streams</translation>
    </message>
    <message>
        <source>No record is waiting.</source>
        <translation>没有消息在等待。</translation>
    </message>
    <message>
        <source>One offset is left, and is probably a transaction&apos;s marker.</source>
        <translation>只剩一个位移，很可能是事务标记。</translation>
    </message>
    <message>
        <source>How long the oldest record has waited, since a poll first found it.</source>
        <translation>最早一条消息已等待的时间，从轮询首次发现它算起。</translation>
    </message>
    <message>
        <source>How long the oldest record has waited, by its timestamp.</source>
        <translation>最早一条消息已等待的时间，按其时间戳计算。</translation>
    </message>
    <message>
        <source>How long the oldest record has waited, by the broker&apos;s index of timestamps.</source>
        <translation>最早一条消息已等待的时间，按 Broker 的时间索引计算。</translation>
    </message>
    <message>
        <source>The oldest record has waited this long, and perhaps longer.</source>
        <translation>最早一条消息至少已等待这么久。</translation>
    </message>
    <message>
        <source>not catching up</source>
        <translation>追不上</translation>
    </message>
    <message>
        <source>≥ %1</source>
        <translation>≥ %1</translation>
    </message>
</context>
<context>
    <name>LessonClients</name>
    <message>
        <source>%1 cannot be written to: %2.</source>
        <translation>无法写入 %1：%2。</translation>
    </message>
</context>
<context>
    <name>LessonEditor</name>
    <message>
        <source>%1 has been changed by another program. Open it again first.</source>
        <translation>%1 已被其他程序修改，请先重新打开。</translation>
    </message>
</context>
<context>
    <name>LessonFile</name>
    <message>
        <source>a text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true 或 false</translation>
    </message>
    <message>
        <source>There is no field &quot;%1&quot;.</source>
        <translation>没有 &quot;%1&quot; 这个字段。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing or empty.</source>
        <translation>缺少 &quot;%1&quot;，或其内容为空。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be %2.</source>
        <translation>&quot;%1&quot; 须为%2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is longer than %2 characters.</source>
        <translation>&quot;%1&quot; 超过了 %2 个字符。</translation>
    </message>
    <message>
        <source>Each of the &quot;stages&quot; is a title of up to %1 characters.</source>
        <translation>&quot;stages&quot; 的每一项都是标题，最多 %1 个字符。</translation>
    </message>
    <message>
        <source>&quot;stages&quot; must list 1 to %1 titles. The first step needs it, and so does one with a &quot;setup&quot;.</source>
        <translation>&quot;stages&quot; 须列出 1 到 %1 个标题。第一步和带有 &quot;setup&quot; 的步骤都必须有这个字段。</translation>
    </message>
    <message>
        <source>Its &quot;setup&quot; is wrong. %1</source>
        <translation>&quot;setup&quot; 有误。%1</translation>
    </message>
    <message>
        <source>The actions of a set-up have no &quot;at&quot;.</source>
        <translation>场景中的动作不能有 &quot;at&quot;。</translation>
    </message>
    <message>
        <source>&quot;show&quot; must list 1 to %1 different stages, from 0 to %2.</source>
        <translation>&quot;show&quot; 须列出 1 到 %1 个不同的场景，编号为 0 到 %2。</translation>
    </message>
    <message>
        <source>&quot;seconds&quot; must be above 0, and at most %1.</source>
        <translation>&quot;seconds&quot; 须大于 0，且不超过 %1。</translation>
    </message>
    <message>
        <source>Action %1 comes after the end of the step, which lasts %2 s.</source>
        <translation>第 %1 个动作的时间超出了本步骤的时长（%2 秒）。</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>第 %1 步：%2</translation>
    </message>
    <message>
        <source>The groups %1 and %2 differ only in case.</source>
        <translation>消费者组 %1 和 %2 的名称只有大小写不同。</translation>
    </message>
    <message>
        <source>%1 names no figure of this step.</source>
        <translation>本步骤中没有 %1 这项数据。</translation>
    </message>
    <message>
        <source>It is not a lesson, which has &quot;groupscopeLesson&quot;, a &quot;title&quot; and &quot;steps&quot;.</source>
        <translation>这不是课程文件；课程文件包含 &quot;groupscopeLesson&quot;、&quot;title&quot; 和 &quot;steps&quot;。</translation>
    </message>
    <message>
        <source>A lesson has 1 to %1 steps.</source>
        <translation>一节课须有 1 到 %1 个步骤。</translation>
    </message>
    <message>
        <source>The lesson has more than %1 actions.</source>
        <translation>课程中的动作超过 %1 个。</translation>
    </message>
    <message>
        <source>The lesson is longer than %1 s, with each stage counted.</source>
        <translation>各场景的时长合计超过 %1 秒。</translation>
    </message>
    <message>
        <source>There is no lesson or file &apos;%1&apos;. The built-in lessons are %2.</source>
        <translation>找不到课程或文件“%1”。内置课程有：%2。</translation>
    </message>
    <message>
        <source>Cannot open %1. %2</source>
        <translation>无法打开 %1。%2</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Queue or broadcast?</source>
        <translation>队列还是广播？</translation>
    </message>
    <message>
        <source>Publish/subscribe: a group each</source>
        <translation>发布/订阅：各自一个消费者组</translation>
    </message>
    <message>
        <source>Real systems use both at once. The applicant must be told, and so must HR: that is a group for each job, and each group is a queue of its own.</source>
        <translation>实际系统往往两种模式并用。申请人和人事部都要收到通知，于是每项业务各用一个消费者组，每个组内部又相当于一个队列。</translation>
    </message>
    <message>
        <source>Each job saw all {sent} approvals: {delivered:notify-applicant} notices to applicants, {delivered:notify-hr} to HR.</source>
        <translation>两项业务都收到了全部 {sent} 条审批：通知申请人 {delivered:notify-applicant} 次，通知人事部 {delivered:notify-hr} 次。</translation>
    </message>
    <message>
        <source>Both at once</source>
        <translation>两种模式并用</translation>
    </message>
    <message>
        <source>Telling applicants is the busier job, so it scales out. Watch HR while the other group rebalances.</source>
        <translation>通知申请人的业务更忙，于是扩容。这个组再平衡时，请留意人事部的组是否受影响。</translation>
    </message>
    <message>
        <source>notify-applicant now has {members:notify-applicant} members. notify-hr had {rebalances:notify-hr} rebalances, and never stopped.</source>
        <translation>notify-applicant 现在有 {members:notify-applicant} 个成员。notify-hr 发生了 {rebalances:notify-hr} 次再平衡，消费从未中断。</translation>
    </message>
    <message>
        <source>Now HR scales out, and the applicants&apos; side does not notice. Drag a consumer to the other group to see what its group id decides.</source>
        <translation>现在人事部的组扩容，申请人的组同样不受影响。试着把一个消费者拖到另一个组，看看组 ID 起什么作用。</translation>
    </message>
    <message>
        <source>{sent} sent: {delivered:notify-applicant} went to notify-applicant and {delivered:notify-hr} to notify-hr, with {redelivered} repeated.</source>
        <translation>共发送 {sent} 条：notify-applicant 收到 {delivered:notify-applicant} 条，notify-hr 收到 {delivered:notify-hr} 条，重复 {redelivered} 条。</translation>
    </message>
    <message>
        <source>Scale out, then too far</source>
        <translation>扩容的上限</translation>
    </message>
    <message>
        <source>The producer writes {stream} messages a second to {partitions} partitions. A lone consumer that handles {pace:A} a second holds them all.</source>
        <translation>生产者每秒向 {partitions} 个分区写入 {stream} 条消息。只有一个消费者，它负责全部分区，每秒能处理 {pace:A} 条。</translation>
    </message>
    <message>
        <source>The group reads {rate} a second, and is {lag} behind already.</source>
        <translation>消费者组每秒消费 {rate} 条，已经积压 {lag} 条。</translation>
    </message>
    <message>
        <source>Orders and their packers</source>
        <translation>订单和打包员</translation>
    </message>
    <message>
        <source>Partitions each: {shares}. Together they read {rate} a second.</source>
        <translation>各成员的分区数：{shares}。合计每秒消费 {rate} 条。</translation>
    </message>
    <message>
        <source>C joins. A partition cannot be split, and {partitions} do not divide by {members}.</source>
        <translation>C 加入。分区不能拆开，{partitions} 个分区无法平分给 {members} 个成员。</translation>
    </message>
    <message>
        <source>Partitions each: {shares}. Together they read {rate} a second. A has double the work, and cannot keep up.</source>
        <translation>各成员的分区数：{shares}。合计每秒消费 {rate} 条。A 的负载是别人的两倍，处理不过来。</translation>
    </message>
    <message>
        <source>The lag still grows, so E joins too. There is nothing left to give it.</source>
        <translation>积压还在增长，于是 E 也加入了，但已经没有分区可以分给它。</translation>
    </message>
    <message>
        <source>Order and keys</source>
        <translation>消息顺序与 Key</translation>
    </message>
    <message>
        <source>Kafka keeps order within a partition, and nowhere else.</source>
        <translation>Kafka 只保证分区内有序。</translation>
    </message>
    <message>
        <source>Messages without keys</source>
        <translation>不带 Key 的消息</translation>
    </message>
    <message>
        <source>A single consumer starts. It fetches a batch from this partition, then a batch from that.</source>
        <translation>启动一个消费者。它先从一个分区拉取一批消息，再从另一个分区拉取一批。</translation>
    </message>
    <message>
        <source>It got {order:A}. Each partition&apos;s order held, but not the order of sending.</source>
        <translation>它收到的顺序是 {order:A}。各分区内仍然有序，但整体上已不是发送顺序。</translation>
    </message>
    <message>
        <source>Key a always lands on partition {home:a}, so its messages reach a single consumer, in order.</source>
        <translation>Key 为 a 的消息总是进入分区 {home:a}，因此会按顺序到达同一个消费者。</translation>
    </message>
    <message>
        <source>Messages with keys</source>
        <translation>带 Key 的消息</translation>
    </message>
    <message>
        <source>Key a went to partition {firstHome:a} and now goes to {home:a}. Its newer messages can overtake its older ones.</source>
        <translation>Key a 原来进入分区 {firstHome:a}，现在进入分区 {home:a}。它的新消息可能先于旧消息被消费。</translation>
    </message>
    <message>
        <source>Comparing assignors</source>
        <translation>分区分配策略对比</translation>
    </message>
    <message>
        <source>{shares}</source>
        <translation>{shares}</translation>
    </message>
    <message>
        <source>{moved} moved · {idle} idle</source>
        <translation>迁移 {moved} 个 · 空闲 {idle} 个</translation>
    </message>
    <message>
        <source>Range gives {0.shares}, since A gets the odd partition of every topic. Round-robin gives {1.shares}.</source>
        <translation>Range 分成 {0.shares}，因为每个主题多出来的分区都归 A。Round-robin 分成 {1.shares}。</translation>
    </message>
    <message>
        <source>range</source>
        <translation>range</translation>
    </message>
    <message>
        <source>round-robin</source>
        <translation>round-robin</translation>
    </message>
    <message>
        <source>sticky</source>
        <translation>sticky</translation>
    </message>
    <message>
        <source>uniform (KIP-848)</source>
        <translation>uniform（KIP-848）</translation>
    </message>
    <message>
        <source>by hand</source>
        <translation>手动分配</translation>
    </message>
    <message>
        <source>Both are even, but round-robin moved {1.moved} partitions and sticky {2.moved}.</source>
        <translation>两者都很均衡，但 round-robin 迁移了 {1.moved} 个分区，sticky 只迁移了 {2.moved} 个。</translation>
    </message>
    <message>
        <source>Range leaves {0.idle} member idle, as no topic has more than {partitions} partitions. Uniform gives {3.shares} and moved {3.moved}.</source>
        <translation>每个主题只有 {partitions} 个分区，所以 Range 让 {0.idle} 个成员空闲。Uniform 分成 {3.shares}，迁移了 {3.moved} 个。</translation>
    </message>
    <message>
        <source>Your turn as a custom assignor. E has joined and holds nothing: drag partitions onto members on the right, or click a partition.</source>
        <translation>现在由你来分配。E 已加入，但还没有分区：请在右侧把分区拖到成员上，或点击分区。</translation>
    </message>
    <message>
        <source>Stop the world or not</source>
        <translation>再平衡要不要全组暂停</translation>
    </message>
    <message>
        <source>{paused} paused</source>
        <translation>暂停 {paused} 个分区</translation>
    </message>
    <message>
        <source>{members} consumers keep up with {stream} messages a second. Each set-up gets the same messages, and differs only in how it rebalances.</source>
        <translation>每秒 {stream} 条消息，{members} 个消费者处理得过来。各场景收到的消息相同，只有再平衡的方式不同。</translation>
    </message>
    <message>
        <source>Lag is {0.lag}, no more than what lies between commits.</source>
        <translation>积压为 {0.lag} 条，只是两次提交之间的正常间隔。</translation>
    </message>
    <message>
        <source>Eager</source>
        <translation>Eager</translation>
    </message>
    <message>
        <source>Cooperative</source>
        <translation>协作式</translation>
    </message>
    <message>
        <source>KIP-848</source>
        <translation>KIP-848</translation>
    </message>
    <message>
        <source>C joins. Eager members give up everything and wait for each other. Cooperative members give up only what moves, which takes a further round.</source>
        <translation>C 加入。Eager 协议下，所有成员先交出全部分区，再互相等待。协作式协议下，成员只交出需要迁移的分区，代价是多一轮再平衡。</translation>
    </message>
    <message>
        <source>Eager stopped {0.paused} of {partitions} partitions; KIP-848 stopped {2.paused}. On a real cluster, the slowest member sets the length of an eager pause.</source>
        <translation>{partitions} 个分区中，Eager 暂停了 {0.paused} 个，KIP-848 暂停了 {2.paused} 个。在真实集群上，Eager 暂停多久取决于最慢的成员。</translation>
    </message>
    <message>
        <source>A consumer crashes</source>
        <translation>消费者崩溃</translation>
    </message>
    <message>
        <source>What is read but not committed will be read again.</source>
        <translation>已消费但未提交的消息会被重复消费。</translation>
    </message>
    <message>
        <source>{lag} messages are not committed yet, though most of them have been handled.</source>
        <translation>有 {lag} 条消息的位移尚未提交，但其中大部分已经处理完了。</translation>
    </message>
    <message>
        <source>B crashes</source>
        <translation>B 崩溃</translation>
    </message>
    <message>
        <source>B leaves cleanly</source>
        <translation>B 正常退出</translation>
    </message>
    <message>
        <source>The clean leave is over. On the left the group still has {0.members} members, and nobody reads what B holds.</source>
        <translation>右侧已完成交接。左侧的组仍以为有 {0.members} 个成员，B 的分区无人消费。</translation>
    </message>
    <message>
        <source>The session ends, and A takes over from the last commit.</source>
        <translation>会话超时后，A 从最后的已提交位移接着消费。</translation>
    </message>
    <message>
        <source>The crash had {0.redelivered} messages processed again, the clean leave {1.redelivered}. So handlers must be safe to repeat.</source>
        <translation>崩溃导致 {0.redelivered} 条消息被重复处理，正常退出则是 {1.redelivered} 条。所以消费逻辑必须幂等。</translation>
    </message>
    <message>
        <source>The ordinary member cost {0.rebalances} rebalances. The static member cost {1.rebalances}, and A never paused.</source>
        <translation>普通成员重启引发了 {0.rebalances} 次再平衡，静态成员是 {1.rebalances} 次，A 始终没有暂停。</translation>
    </message>
    <message>
        <source>An ordinary member restarts</source>
        <translation>普通成员重启</translation>
    </message>
    <message>
        <source>A static member restarts</source>
        <translation>静态成员重启</translation>
    </message>
    <message>
        <source>What starts a rebalance</source>
        <translation>再平衡的触发条件</translation>
    </message>
    <message>
        <source>Membership. A member joins, leaves or times out.</source>
        <translation>成员变化：有成员加入、离开或超时。</translation>
    </message>
    <message>
        <source>B joined. Rebalances so far: {rebalances}.</source>
        <translation>B 已加入。累计再平衡 {rebalances} 次。</translation>
    </message>
    <message>
        <source>Shipping</source>
        <translation>发货</translation>
    </message>
    <message>
        <source>Subscription. B now wants returns as well. Only a member that subscribes to a topic can be given its partitions.</source>
        <translation>订阅变化：B 又订阅了 returns。只有订阅了某个主题的成员才能分到它的分区。</translation>
    </message>
    <message>
        <source>Partitions each: {shares}. Rebalances so far: {rebalances}.</source>
        <translation>各成员的分区数：{shares}。累计再平衡 {rebalances} 次。</translation>
    </message>
    <message>
        <source>A switches to a pattern, which is a change of subscription too.</source>
        <translation>A 改用正则订阅，这也算订阅变化。</translation>
    </message>
    <message>
        <source>The pattern matches no new topic yet. Rebalances so far: {rebalances}.</source>
        <translation>正则表达式暂时没有匹配到新主题。累计再平衡 {rebalances} 次。</translation>
    </message>
    <message>
        <source>Partition count. orders-eu grows to {partitions} partitions, and the newest needs an owner.</source>
        <translation>分区数变化：orders-eu 增加到 {partitions} 个分区，新分区需要有人消费。</translation>
    </message>
    <message>
        <source>That makes {rebalances} rebalances. Sending messages and committing never cause any.</source>
        <translation>一共发生了 {rebalances} 次再平衡。发送消息和提交位移都不会触发再平衡。</translation>
    </message>
    <message>
        <source>Offsets and replay</source>
        <translation>位移与消息重放</translation>
    </message>
    <message>
        <source>A commit is a record in a topic, like any other.</source>
        <translation>提交位移，其实就是往一个主题里写消息。</translation>
    </message>
    <message>
        <source>Each commit is written to __consumer_offsets. Its key is the group, topic and partition; its value is the next offset to read.</source>
        <translation>每次提交都会写入 __consumer_offsets：Key 是消费者组、主题和分区，Value 是下一条待消费消息的位移。</translation>
    </message>
    <message>
        <source>Commits</source>
        <translation>位移提交</translation>
    </message>
    <message>
        <source>{commitRecords} of {commitsWritten} records remain, a record for each key. They keep their offsets.</source>
        <translation>{commitsWritten} 条记录只剩 {commitRecords} 条，每个 Key 一条。它们在日志中的位移不变。</translation>
    </message>
    <message>
        <source>Reading deletes nothing. To read again, stop the group and reset it to earliest, which is just another commit.</source>
        <translation>消费不会删除消息。要重新消费，先停止消费者组，再把位移重置到最早；重置本身也只是一次提交。</translation>
    </message>
    <message>
        <source>The commits are back at the start, and lag is {lag}.</source>
        <translation>已提交位移回到了起点，积压为 {lag} 条。</translation>
    </message>
    <message>
        <source>The consumer starts again, and carries on from the commits that it finds.</source>
        <translation>消费者重新启动，从已提交位移处继续消费。</translation>
    </message>
    <message>
        <source>All {redelivered} messages were replayed. The producer sent nothing new.</source>
        <translation>{redelivered} 条消息全部重放了一遍，生产者并没有发送新消息。</translation>
    </message>
    <message>
        <source>Leaders and replicas</source>
        <translation>Leader 与 Follower 副本</translation>
    </message>
    <message>
        <source>This partition is assigned to brokers {replicas:0}. Producer and consumer talk to the leader, broker {leader:0}; the followers fetch from it.</source>
        <translation>这个分区的副本位于 Broker {replicas:0}。生产者和消费者只访问 Broker {leader:0} 上的 Leader 副本，Follower 副本从它那里拉取数据。</translation>
    </message>
    <message>
        <source>Brokers {inSync:0} are in sync. A consumer sees a record only once all of those have it.</source>
        <translation>ISR 包含 Broker {inSync:0}。消息复制到 ISR 中的所有副本后，消费者才能看到。</translation>
    </message>
    <message>
        <source>Replicas</source>
        <translation>副本</translation>
    </message>
    <message>
        <source>Still assigned: {replicas:0}. In sync: {inSync:0}. The consumer reads on.</source>
        <translation>副本仍是 {replicas:0}，ISR 缩减为 {inSync:0}。消费者继续消费。</translation>
    </message>
    <message>
        <source>The leader dies. Once the controller notices, it picks a new leader from the in-sync replicas, and the producer retries.</source>
        <translation>Leader 副本所在的 Broker 宕机。控制器发现后从 ISR 中选出新的 Leader，生产者随后重试。</translation>
    </message>
    <message>
        <source>In sync: {inSync:0}. Broker {leader:0} still leads. Of {sent} messages sent, {delivered} were delivered.</source>
        <translation>ISR 恢复为 {inSync:0}，Leader 仍在 Broker {leader:0}。共发送 {sent} 条，投递 {delivered} 条。</translation>
    </message>
    <message>
        <source>Segments and retention</source>
        <translation>日志段与保留策略</translation>
    </message>
    <message>
        <source>A log is a row of files. Old files go, whether or not they were read.</source>
        <translation>日志由一串文件组成。旧文件到期就删除，不管有没有被消费过。</translation>
    </message>
    <message>
        <source>{end:0} records lie in {segments:0} files. Only the last is written to.</source>
        <translation>{end:0} 条消息存放在 {segments:0} 个文件中，只有最后一个文件在写入。</translation>
    </message>
    <message>
        <source>A log on disk</source>
        <translation>磁盘上的日志</translation>
    </message>
    <message>
        <source>The log now starts at offset {start:0}. Offsets are never reused, and both groups had read what went.</source>
        <translation>日志的起始位移现在是 {start:0}。位移不会复用；被删除的消息两个组都已消费过。</translation>
    </message>
    <message>
        <source>archive lost {lost:archive} records that it never saw, and skipped to the log start. dashboard lost {lost:dashboard}.</source>
        <translation>archive 有 {lost:archive} 条消息还没消费就被删除，只能跳到日志起点。dashboard 丢失了 {lost:dashboard} 条。</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>自由练习</translation>
    </message>
    <message>
        <source>Your set-up</source>
        <translation>你的场景</translation>
    </message>
    <message>
        <source>The same members and topics, assigned by each of Kafka&apos;s assignors.</source>
        <translation>成员和主题都相同，看看 Kafka 的各种分区分配策略会怎么分。</translation>
    </message>
    <message>
        <source>C joins. Round-robin assigns from scratch. Sticky starts from who holds what, and moves no more than balance needs.</source>
        <translation>C 加入。Round-robin 从头重新分配；Sticky 尽量保留现有分配，只做达到均衡所必需的迁移。</translation>
    </message>
    <message>
        <source>Members, subscriptions and partitions: change any, and the group rebalances.</source>
        <translation>成员、订阅、分区数，任何一项变化都会触发再平衡。</translation>
    </message>
    <message>
        <source>Build a set-up of your own. Click anything in it for what it can do.</source>
        <translation>搭建自己的场景。点击图中任意对象，查看可用的操作。</translation>
    </message>
    <message>
        <source>The same consumers read the same messages. Only their groups differ.</source>
        <translation>同样的消费者，同样的消息，只是分组方式不同。</translation>
    </message>
    <message>
        <source>A leave request is approved. On the left, {0.members} consumers have the same group id. In the middle, each has a group of its own. On the right, they form a share group.</source>
        <translation>一份请假申请获批。左侧的 {0.members} 个消费者使用同一个组 ID，中间的各自成组，右侧的组成一个共享组。</translation>
    </message>
    <message>
        <source>Deliveries: {0.delivered} on the left, {1.delivered} in the middle, {2.delivered} on the right.</source>
        <translation>投递次数：左侧 {0.delivered} 次，中间 {1.delivered} 次，右侧 {2.delivered} 次。</translation>
    </message>
    <message>
        <source>Point-to-point: one group</source>
        <translation>点对点：同一个消费者组</translation>
    </message>
    <message>
        <source>Queue: a share group</source>
        <translation>队列：共享组</translation>
    </message>
    <message>
        <source>Of {sent} messages, C handled {0.received:C} on the left, all {1.received:C} in the middle, and {2.received:C} on the right.</source>
        <translation>共 {sent} 条消息，C 在左侧处理了 {0.received:C} 条，在中间处理了全部 {1.received:C} 条，在右侧处理了 {2.received:C} 条。</translation>
    </message>
    <message>
        <source>More consumers read faster, until every partition has its own. A share group goes further.</source>
        <translation>增加消费者能提高吞吐量，但最多到每个分区一个。共享组没有这个限制。</translation>
    </message>
    <message>
        <source>Still {rate} a second, with {idle} consumer idle. It is a spare; this group needs more partitions or faster consumers.</source>
        <translation>仍是每秒 {rate} 条，有 {idle} 个消费者空闲，只能当备用。这个组需要的是更多分区或更快的消费者。</translation>
    </message>
    <message>
        <source>In a share group, several consumers can read the same partition. Here {members} consumers face the same {partitions} partitions on both sides.</source>
        <translation>在共享组中，多个消费者可以消费同一个分区。这里两侧都是 {members} 个消费者、{partitions} 个分区。</translation>
    </message>
    <message>
        <source>A consumer group</source>
        <translation>消费者组</translation>
    </message>
    <message>
        <source>A share group</source>
        <translation>共享组</translation>
    </message>
    <message>
        <source>The price of a queue</source>
        <translation>共享组的代价</translation>
    </message>
    <message>
        <source>The topic has a single partition, and B is faster than A. In the share group each acquires the next free record, and accepts it when it is done.</source>
        <translation>主题只有一个分区，B 比 A 快。在共享组中，每个消费者获取下一条可用的消息，处理完再确认。</translation>
    </message>
    <message>
        <source>The consumer group finished {0.finished}. The share group finished {1.finished}: it keeps no order.</source>
        <translation>消费者组的完成顺序是 {0.finished}。共享组是 {1.finished}，不保证顺序。</translation>
    </message>
    <message>
        <source>Redelivered: {0.redelivered} on the left, {1.redelivered} on the right. A and B both did the same job, so it must be safe to repeat.</source>
        <translation>重复投递：左侧 {0.redelivered} 条，右侧 {1.redelivered} 条。A 和 B 处理了同一条消息，所以消费逻辑必须幂等。</translation>
    </message>
    <message>
        <source>The consumer group is stuck, {0.lag} behind. The share group is {1.lag} behind, but it archived {1.archived} record that nobody processed.</source>
        <translation>消费者组卡住了，积压 {0.lag} 条。共享组积压 {1.lag} 条，但有 {1.archived} 条消息没处理成功就被归档了。</translation>
    </message>
    <message>
        <source>The consumer group reads {0.rate} a second, with {0.idle} idle. The share group keeps up with the {stream} that arrive, with {1.idle} idle. Its lag is {1.lag}, against {0.lag}.</source>
        <translation>消费者组每秒消费 {0.rate} 条，{0.idle} 个成员空闲。共享组跟得上每秒 {stream} 条的写入，{1.idle} 个成员空闲。共享组积压 {1.lag} 条，消费者组积压 {0.lag} 条。</translation>
    </message>
    <message>
        <source>More approvals follow. A consumer group gives each partition to a single consumer. Groups know nothing of each other, so each gets everything. A share group shares out the records of a partition.</source>
        <translation>更多审批陆续到来。在消费者组内，每个分区只交给一个消费者。各组互不影响，所以每个组都能收到全部消息。共享组则把同一分区的消息分给多个成员。</translation>
    </message>
    <message>
        <source>B joins. With range, the default assignor, the group stops, assigns the partitions anew and goes on.</source>
        <translation>B 加入。在默认的 range 分配策略下，整个组先暂停，重新分配分区后再继续。</translation>
    </message>
    <message>
        <source>D joins, and every partition has a consumer of its own.</source>
        <translation>D 加入，现在每个分区都有一个专属的消费者。</translation>
    </message>
    <message>
        <source>Without a key, Java&apos;s producer fills a batch for a partition, and then draws the next partition at random. Here a batch is {batch} messages; batch.size is 16 KB by default.</source>
        <translation>没有 Key 时，Java 生产者先为一个分区攒满一批，再随机选择下一个分区。这里一批是 {batch} 条；batch.size 默认为 16 KB。</translation>
    </message>
    <message>
        <source>The first partition holds {contents:0}, in the order in which they were sent.</source>
        <translation>第一个分区里是 {contents:0}，与发送顺序一致。</translation>
    </message>
    <message>
        <source>With a key, such as an account, the partition is the key&apos;s murmur2 hash modulo the partition count, exactly as in Java&apos;s producer.</source>
        <translation>消息带 Key（比如账号）时，分区号等于 Key 的 murmur2 哈希值对分区数取模，与 Java 生产者完全一致。</translation>
    </message>
    <message>
        <source>A partition is added. The hash is now taken modulo {partitions}, so most keys change partition. What was written stays where it is.</source>
        <translation>新增一个分区。哈希值改为对 {partitions} 取模，大多数 Key 因此换了分区，而已写入的消息留在原处。</translation>
    </message>
    <message>
        <source>{members} members read {topics} topics. partition.assignment.strategy chooses the assignor. Range, the default, cuts each topic by itself; round-robin assigns all partitions in turn.</source>
        <translation>{members} 个成员消费 {topics} 个主题，分配策略由 partition.assignment.strategy 指定。默认的 Range 逐个主题切分；round-robin 把所有分区轮流分给成员。</translation>
    </message>
    <message>
        <source>D joins. There are {allPartitions} partitions for {members} members, enough for all. Uniform is sticky too. It runs on the broker, and is the default with group.protocol=consumer.</source>
        <translation>D 加入。{allPartitions} 个分区分给 {members} 个成员，本该人人有份。Uniform 也是粘性策略，在 Broker 端运行，是 group.protocol=consumer 时的默认策略。</translation>
    </message>
    <message>
        <source>Sticky reached {2.shares} by moving {2.moved}. The figures above keep your score.</source>
        <translation>Sticky 只迁移 {2.moved} 个分区就分成了 {2.shares}。上方的数字是你的成绩。</translation>
    </message>
    <message>
        <source>Which partitions a single join pauses under each protocol.</source>
        <translation>加入一个成员时，各协议会暂停哪些分区。</translation>
    </message>
    <message>
        <source>{moved} moved</source>
        <translation>迁移 {moved} 个</translation>
    </message>
    <message>
        <source>Eager paused {0.paused} partitions, cooperative {1.paused}. How long they pause here is made up, and is no benchmark.</source>
        <translation>Eager 暂停了 {0.paused} 个分区，协作式暂停了 {1.paused} 个。这里的暂停时长只是示意，不是性能测试结果。</translation>
    </message>
    <message>
        <source>The same join again. Under KIP-848 (group.protocol=consumer) the broker sets a target, and each member moves towards it alone. Nobody waits for the whole group.</source>
        <translation>再看一次同样的加入。在 KIP-848（group.protocol=consumer）下，Broker 算出目标分配，各成员分别向目标靠拢，不必等待整个组。</translation>
    </message>
    <message>
        <source>KIP-848 paused {2.paused} partitions, as cooperative did, but needed no round in which every member joins again.</source>
        <translation>KIP-848 和协作式一样只暂停了 {2.paused} 个分区，但不需要全体成员重新入组。</translation>
    </message>
    <message>
        <source>On the timeline, a gap in a lane is a partition that nobody read. Compare how many lanes have a gap, not its length, which is made up.</source>
        <translation>时间线上的空白表示该分区当时无人消费。请比较有多少个分区出现空白；空白的长度只是示意。</translation>
    </message>
    <message>
        <source>These consumers commit every {commitEvery} seconds (auto.commit.interval.ms, 5 s by default). The marker under each log is the commit; it trails what has been read.</source>
        <translation>这些消费者每 {commitEvery} 秒提交一次位移（auto.commit.interval.ms，默认 5 秒）。日志下方的标记是已提交位移，它总是落后于实际消费进度。</translation>
    </message>
    <message>
        <source>On the left B dies without a word, and the group waits for its session to time out: {session} seconds here (session.timeout.ms, 45 s by default). On the right B commits and says goodbye.</source>
        <translation>左侧的 B 突然崩溃，组只能等它的会话超时：这里是 {session} 秒（session.timeout.ms，默认 45 秒）。右侧的 B 先提交位移，再主动离组。</translation>
    </message>
    <message>
        <source>Now B restarts, as in a deploy. On the right it is static: it has a group.instance.id, and the group keeps its partitions for the length of a session.</source>
        <translation>现在 B 像发版时那样重启。右侧的 B 是静态成员，配置了 group.instance.id，会话超时之前组会为它保留分区。</translation>
    </message>
    <message>
        <source>The slow consumer</source>
        <translation>消费太慢被踢出组</translation>
    </message>
    <message>
        <source>A batch that outlasts max.poll.interval.ms is never committed, and the group rebalances for ever.</source>
        <translation>一批消息的处理时间超过 max.poll.interval.ms，位移就提交不了，消费者组会反复再平衡。</translation>
    </message>
    <message>
        <source>Each poll() returns up to {pollRecords} records here (max.poll.records, 500 by default). The consumer handles them, commits, and must poll again within {pollInterval} seconds (max.poll.interval.ms, 5 minutes by default).</source>
        <translation>这里每次 poll() 最多返回 {pollRecords} 条消息（max.poll.records，默认 500）。消费者处理并提交后，必须在 {pollInterval} 秒内再次 poll（max.poll.interval.ms，默认 5 分钟）。</translation>
    </message>
    <message>
        <source>Every batch was done in time. Delivered: {delivered}. Lag: {lag}.</source>
        <translation>每一批都按时处理完了。已投递 {delivered} 条，积压 {lag} 条。</translation>
    </message>
    <message>
        <source>Batches</source>
        <translation>批量消费</translation>
    </message>
    <message>
        <source>A database slows both consumers to {pace:A} a second, so a full batch takes too long. Heartbeats come from another thread, so the session is fine. But when the interval is over, that thread leaves the group.</source>
        <translation>数据库变慢，两个消费者每秒都只能处理 {pace:A} 条，一整批就超时了。心跳由另一个线程发送，所以会话不会超时；但 poll 间隔一到，心跳线程就会主动离组。</translation>
    </message>
    <message>
        <source>Evictions: {evictions}. An evicted consumer does not notice, and works on through its batch.</source>
        <translation>被踢出组 {evictions} 次。被踢出的消费者并不知情，还在继续处理手头这一批。</translation>
    </message>
    <message>
        <source>Its commit then fails with CommitFailedException, and it joins again. Whoever gets the partition begins at the old commit, polls the same batch, and is just as slow.</source>
        <translation>随后它提交位移失败，抛出 CommitFailedException，于是重新入组。无论谁分到这个分区，都会从旧位移拉到同一批消息，而且同样慢。</translation>
    </message>
    <message>
        <source>This is a rebalance loop. Evictions: {evictions}. Messages handled again: {redelivered}. Lag stays at {lag}.</source>
        <translation>这就是再平衡死循环。被踢出组 {evictions} 次，重复处理 {redelivered} 条，积压一直是 {lag} 条。</translation>
    </message>
    <message>
        <source>Which change cures it? The left raises session.timeout.ms. The middle lowers max.poll.records to {1.pollRecords}. The right raises max.poll.interval.ms to {2.pollInterval} seconds.</source>
        <translation>哪种改法有效？左侧调大 session.timeout.ms；中间把 max.poll.records 调小到 {1.pollRecords}；右侧把 max.poll.interval.ms 调大到 {2.pollInterval} 秒。</translation>
    </message>
    <message>
        <source>Evictions: {0.evictions}, {1.evictions} and {2.evictions}. Lag: {0.lag}, {1.lag} and {2.lag}. A batch must fit into the interval, which a faster handler achieves too.</source>
        <translation>被踢出组的次数：{0.evictions}、{1.evictions}、{2.evictions}。积压：{0.lag}、{1.lag}、{2.lag}。关键是一批消息要在间隔内处理完，加快处理速度同样有效。</translation>
    </message>
    <message>
        <source>Longer session timeout</source>
        <translation>调大会话超时</translation>
    </message>
    <message>
        <source>Smaller batches</source>
        <translation>调小每批条数</translation>
    </message>
    <message>
        <source>Longer poll interval</source>
        <translation>调大 poll 间隔</translation>
    </message>
    <message>
        <source>Somebody creates orders-us. No consumer was touched, but the topic matches A&apos;s pattern. A classic group notices at its next metadata refresh (metadata.max.age.ms, 5 minutes by default).</source>
        <translation>有人创建了 orders-us。消费者没有任何改动，但这个主题匹配 A 的正则订阅。使用经典协议的组会在下次刷新元数据时发现它（metadata.max.age.ms，默认 5 分钟）。</translation>
    </message>
    <message>
        <source>{sent} messages led to {commitsWritten} commit records. A commit succeeds once the in-sync replicas have its record.</source>
        <translation>{sent} 条消息产生了 {commitsWritten} 条提交记录。记录复制到 ISR 中的所有副本后，提交才算成功。</translation>
    </message>
    <message>
        <source>Only the newest record of each key matters, so the topic is compacted (cleanup.policy=compact). Kafka does that in the background, and never to the segment that it is writing.</source>
        <translation>每个 Key 只有最新的记录有用，所以这个主题启用了日志压实（cleanup.policy=compact）。压实在后台进行，不涉及正在写入的日志段。</translation>
    </message>
    <message>
        <source>By default, clients talk to the leader. Followers copy it, and stand by to take over.</source>
        <translation>客户端默认只访问 Leader 副本。Follower 副本复制它的数据，随时准备接替。</translation>
    </message>
    <message>
        <source>The last follower stops copying. New records stay hollow and unread until the leader gives up on it, after {replicaLag} seconds here (replica.lag.time.max.ms, 30 s by default).</source>
        <translation>最后一个 Follower 副本停止了复制。新消息显示为空心，暂时不能消费，直到 Leader 把该副本移出 ISR：这里要等 {replicaLag} 秒（replica.lag.time.max.ms，默认 30 秒）。</translation>
    </message>
    <message>
        <source>Broker {leader:0} leads now. The lagging follower was not eligible, so with acks=all, the default, no acknowledged record was lost.</source>
        <translation>新的 Leader 在 Broker {leader:0}。落后的副本没有资格当选，所以在默认的 acks=all 下，已确认的消息一条也没丢。</translation>
    </message>
    <message>
        <source>Both brokers recover, copy what they missed and rejoin the in-sync set. A real cluster later gives the lead back to the first replica (auto.leader.rebalance.enable).</source>
        <translation>两个 Broker 都恢复了，追上进度后重新加入 ISR。真实集群稍后还会把 Leader 切回首选副本（auto.leader.rebalance.enable）。</translation>
    </message>
    <message>
        <source>The group coordinator</source>
        <translation>组协调器</translation>
    </message>
    <message>
        <source>A single broker manages each group. When it dies, another takes over from the log.</source>
        <translation>每个消费者组由一个 Broker 管理。它宕机后，另一个 Broker 会从日志中恢复状态并接替。</translation>
    </message>
    <message>
        <source>Joins, heartbeats and commits go to the group&apos;s coordinator. The hash of the group id, modulo the partition count of __consumer_offsets (50 by default), picks a partition. Its leader is the coordinator.</source>
        <translation>入组、心跳和位移提交都发往组协调器。组 ID 的哈希值对 __consumer_offsets 的分区数（默认 50）取模，得到一个分区；该分区的 Leader 所在的 Broker 就是协调器。</translation>
    </message>
    <message>
        <source>shipping belongs to partition {offsetsPartition}, so broker {coordinator} coordinates it.</source>
        <translation>shipping 对应分区 {offsetsPartition}，所以它的协调器是 Broker {coordinator}。</translation>
    </message>
    <message>
        <source>A group and its coordinator</source>
        <translation>消费者组及其协调器</translation>
    </message>
    <message>
        <source>The coordinator&apos;s broker dies. Records do not pass through the coordinator, and this topic lies on other brokers.</source>
        <translation>协调器所在的 Broker 宕机。消息并不经过协调器，而这个主题的分区都在其他 Broker 上。</translation>
    </message>
    <message>
        <source>A reads on, but cannot commit. Failed commits: {failedCommits}. Lag seems to grow, to {lag}.</source>
        <translation>A 还能继续消费，但无法提交位移，已失败 {failedCommits} 次。积压看起来涨到了 {lag} 条。</translation>
    </message>
    <message>
        <source>The controller notices (broker.session.timeout.ms, 9 s by default) and makes an in-sync replica the leader. That broker loads the members and commits from the partition, and the consumer finds it.</source>
        <translation>控制器发现 Broker 失联（broker.session.timeout.ms，默认 9 秒），从 ISR 中选出新的 Leader。该 Broker 从分区中加载成员和位移，消费者随后找到它。</translation>
    </message>
    <message>
        <source>Broker {coordinator} is the coordinator now. The failover cost {rebalances} rebalances and {redelivered} repeated messages.</source>
        <translation>现在的协调器是 Broker {coordinator}。这次故障转移引发了 {rebalances} 次再平衡，重复消费 {redelivered} 条。</translation>
    </message>
    <message>
        <source>The first broker comes back as a follower. Then the new coordinator dies just as B starts. Nobody can join a group that has no coordinator.</source>
        <translation>原来的 Broker 恢复，成为 Follower。接着，B 刚要启动，新的协调器又宕机了。没有协调器，谁也无法入组。</translation>
    </message>
    <message>
        <source>B waited until broker {coordinator} had loaded the group. Then it rebalanced. Partitions each: {shares}.</source>
        <translation>B 一直等到 Broker {coordinator} 加载完这个组，再平衡才开始。各成员的分区数：{shares}。</translation>
    </message>
    <message>
        <source>A partition is stored as segment files, each named after its first offset. Here a file is full at {segmentSize} records (segment.bytes, 1 GB by default); then the log rolls to a new file.</source>
        <translation>分区以日志段文件存储，文件名就是其中第一条消息的位移。这里一个文件写满 {segmentSize} 条（segment.bytes，默认 1 GB）就滚动到新文件。</translation>
    </message>
    <message>
        <source>Retention is {retention} seconds here (retention.ms, 7 days by default). A closed file is deleted whole, once its newest record is that old.</source>
        <translation>这里的保留时间是 {retention} 秒（retention.ms，默认 7 天）。已关闭的文件中最新的消息也过期后，整个文件会被删除。</translation>
    </message>
    <message>
        <source>The archive&apos;s consumer slows to {pace:B} messages a second. Retention does not wait for it. This consumer has auto.offset.reset=earliest; with latest, the default, it would skip to the end and lose more.</source>
        <translation>archive 的消费者降到每秒 {pace:B} 条，而过期删除不会等它。这个消费者配置了 auto.offset.reset=earliest；若用默认的 latest，就会直接跳到末尾，丢得更多。</translation>
    </message>
    <message>
        <source>A share group works around a slow record. It pays with order, and with repeats.</source>
        <translation>共享组不会被一条慢消息堵住，代价是乱序和重复。</translation>
    </message>
    <message>
        <source>A becomes very slow. A record is locked for {lock} seconds here (group.share.record.lock.duration.ms, 30 s by default), and the start offset waits for it. When the lock runs out, the record is offered again.</source>
        <translation>A 变得非常慢。这里一条消息会被锁定 {lock} 秒（group.share.record.lock.duration.ms，默认 30 秒），起始位移停在它前面。锁过期后，这条消息会被重新投递。</translation>
    </message>
    <message>
        <source>The first record always fails. On the left, A is written to retry it for ever. On the right, each worker releases it, until it has been delivered {deliveryLimit} times (group.share.delivery.count.limit, 5 by default).</source>
        <translation>第一条消息总是处理失败。左侧 A 的代码会无限重试。右侧的消费者每次都释放它，直到投递满 {deliveryLimit} 次（group.share.delivery.count.limit，默认 5）。</translation>
    </message>
    <message>
        <source>Send a message or add a consumer to begin. Drag a consumer to another group, or to an empty place for a new group. Add step turns what you have done into a step of your own lesson.</source>
        <translation>发送一条消息或添加一个消费者即可开始。可以把消费者拖到另一个组，或拖到空白处新建一个组。“添加步骤”会把刚才的操作存为自己课程中的一步。</translation>
    </message>
</context>
<context>
    <name>ListenAddress</name>
    <message>
        <source>&quot;%1&quot; is not an address to listen on. Write 9308 for loopback, or 0.0.0.0:9308 for every network.</source>
        <translation>“%1”不是可监听的地址。仅本机请写 9308，所有网络请写 0.0.0.0:9308。</translation>
    </message>
</context>
<context>
    <name>LiveLesson</name>
    <message>
        <source>The cluster on which changes were allowed does not answer at this address.</source>
        <translation>此地址上没有响应，或响应的不是当初允许更改的那个集群。</translation>
    </message>
    <message>
        <source>%1 cannot be written, so nothing could be cleaned up after a crash.</source>
        <translation>无法写入 %1，一旦崩溃将无法清理。</translation>
    </message>
    <message>
        <source>The consumers did not get their partitions. They need Read on topics and groups that begin with %1.</source>
        <translation>消费者没有分到分区。对以 %1 开头的主题和消费者组，它们需要 Read 权限。</translation>
    </message>
    <message>
        <source>Not every message was delivered within a minute.</source>
        <translation>一分钟内未能投递全部消息。</translation>
    </message>
    <message>
        <source>The cluster does not answer. The lesson&apos;s topics and groups go when it is next connected.</source>
        <translation>集群无响应。课程的主题和消费者组将在下次连接时删除。</translation>
    </message>
    <message>
        <source>%1 could not be removed. %2</source>
        <translation>无法删除 %1。%2</translation>
    </message>
</context>
<context>
    <name>MapPainter</name>
    <message>
        <source>Owners unknown</source>
        <translation>持有者未知</translation>
    </message>
    <message>
        <source>The broker does not say.</source>
        <translation>Broker 未提供此信息。</translation>
    </message>
    <message>
        <source>No owner</source>
        <translation>无人持有</translation>
    </message>
    <message>
        <source>No member holds these.</source>
        <translation>没有成员持有这些分区。</translation>
    </message>
    <message>
        <source>No members</source>
        <translation>没有成员</translation>
    </message>
    <message>
        <source>A client picks its own partitions.</source>
        <translation>客户端自行指定分区。</translation>
    </message>
    <message>
        <source>No workers</source>
        <translation>没有消费者</translation>
    </message>
    <message>
        <source>Records wait until one joins.</source>
        <translation>有消费者加入后，消息才会被消费。</translation>
    </message>
    <message>
        <source>Lag</source>
        <translation>积压</translation>
    </message>
    <message>
        <source>Time lag</source>
        <translation>时间延迟</translation>
    </message>
    <message>
        <source>No consumer is in the group.</source>
        <translation>组内没有消费者。</translation>
    </message>
</context>
<context>
    <name>MessageOptions</name>
    <message>
        <source>Prints the messages of a partition, decoded. It commits nothing.</source>
        <translation>解码并输出一个分区的消息。不会提交任何位移。</translation>
    </message>
    <message>
        <source>The topic.</source>
        <translation>主题。</translation>
    </message>
    <message>
        <source>name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>The partition.</source>
        <translation>分区。</translation>
    </message>
    <message>
        <source>number</source>
        <translation>编号</translation>
    </message>
    <message>
        <source>Begin at this offset.</source>
        <translation>从此位移开始。</translation>
    </message>
    <message>
        <source>offset</source>
        <translation>位移</translation>
    </message>
    <message>
        <source>Begin at this ISO 8601 time; UTC unless it says otherwise.</source>
        <translation>从此 ISO 8601 时间开始；未注明时区则为 UTC。</translation>
    </message>
    <message>
        <source>time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Begin at this group&apos;s commit, and mark the records that differ from their neighbours.</source>
        <translation>从该组的已提交位移开始，并标出与前后消息不同的消息。</translation>
    </message>
    <message>
        <source>id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Print at most this many (default 20).</source>
        <translation>最多输出的条数（默认 20）。</translation>
    </message>
    <message>
        <source>count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Print only those whose key, headers or value hold this text.</source>
        <translation>只输出 Key、消息头或 Value 中含有此文本的消息。</translation>
    </message>
    <message>
        <source>text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Decode values with this .avsc, .proto or descriptor file.</source>
        <translation>用此 .avsc、.proto 或描述符文件解码 Value。</translation>
    </message>
    <message>
        <source>file</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>The Protobuf message in that file, if it is not the first.</source>
        <translation>该文件中的 Protobuf 消息类型（默认为第一个）。</translation>
    </message>
    <message>
        <source>messages needs --topic and --partition.</source>
        <translation>messages 需要 --topic 和 --partition。</translation>
    </message>
    <message>
        <source>Give one of --offset, --at and --group.</source>
        <translation>请指定 --offset、--at 和 --group 之一。</translation>
    </message>
    <message>
        <source>--message-type goes with --schema.</source>
        <translation>--message-type 须与 --schema 一起使用。</translation>
    </message>
    <message>
        <source>--search needs a text.</source>
        <translation>--search 需要指定搜索文本。</translation>
    </message>
    <message>
        <source>--offset takes a whole number from 0 on.</source>
        <translation>--offset 须为不小于 0 的整数。</translation>
    </message>
</context>
<context>
    <name>MessageReader</name>
    <message>
        <source>The topic %1 cannot be read: %2.</source>
        <translation>无法读取主题 %1：%2。</translation>
    </message>
    <message>
        <source>%1 has only the partitions 0 to %2.</source>
        <translation>%1 只有分区 0 到 %2。</translation>
    </message>
    <message>
        <source>Partition %1 cannot be read: %2.</source>
        <translation>无法读取分区 %1：%2。</translation>
    </message>
    <message>
        <source>%1 has no commit on partition %2 of %3.</source>
        <translation>%1 在 %3 的分区 %2 上没有已提交位移。</translation>
    </message>
    <message>
        <source>There is no group &apos;%1&apos; on this cluster.</source>
        <translation>此集群上没有消费者组“%1”。</translation>
    </message>
</context>
<context>
    <name>MessageText</name>
    <message>
        <source>(null)</source>
        <translation>（null）</translation>
    </message>
    <message>
        <source>(empty)</source>
        <translation>（空）</translation>
    </message>
    <message>
        <source>Header %1: %2</source>
        <translation>消息头 %1：%2</translation>
    </message>
    <message>
        <source>null</source>
        <translation>null</translation>
    </message>
    <message>
        <source>not text</source>
        <translation>非文本</translation>
    </message>
    <message>
        <source>text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>schema %1</source>
        <translation>Schema %1</translation>
    </message>
    <message>
        <source>cut to its first %1</source>
        <translation>只显示前 %1</translation>
    </message>
    <message>
        <source>will not decode</source>
        <translation>无法解码</translation>
    </message>
    <message>
        <source>null value</source>
        <translation>Value 为 null</translation>
    </message>
    <message>
        <source>another schema</source>
        <translation>Schema 不同</translation>
    </message>
    <message>
        <source>another format</source>
        <translation>格式不同</translation>
    </message>
    <message>
        <source>far larger</source>
        <translation>明显偏大</translation>
    </message>
    <message>
        <source>Offset %1 is the first after the commit that differs from its neighbours: %2.</source>
        <translation>位移 %1 处的消息是已提交位移之后第一条与前后消息不同的：%2。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln later records differ too.</source>
        <translation>
            <numerusform>之后还有 %Ln 条消息也有不同。</numerusform>
        </translation>
    </message>
    <message>
        <source>This is only a hint; the consumer&apos;s log has the truth.</source>
        <translation>这只是提示，请以消费者的日志为准。</translation>
    </message>
    <message>
        <source>What follows is only transaction markers and aborted records.</source>
        <translation>其后只有事务标记和已中止的消息。</translation>
    </message>
    <message>
        <source>%1 offsets from %2 on cannot be delivered until their producer commits or aborts, or its transaction.timeout.ms runs out.</source>
        <translation>从 %2 起的 %1 个位移，要等生产者提交或中止事务，或 transaction.timeout.ms 到期后才能消费。</translation>
    </message>
    <message>
        <source>This partition is empty.</source>
        <translation>此分区为空。</translation>
    </message>
    <message>
        <source>This partition holds the offsets %1 to %2.</source>
        <translation>此分区的位移范围为 %1 到 %2。</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 位于 %2</translation>
    </message>
    <message>
        <source>Commits off this page: %1.</source>
        <translation>不在本页的已提交位移：%1。</translation>
    </message>
    <message>
        <source>Found in %1 of %2 records.</source>
        <translation>在 %2 条消息中找到 %1 条。</translation>
    </message>
    <message>
        <source>The search was stopped before its end.</source>
        <translation>搜索未完成即被停止。</translation>
    </message>
    <message>
        <source>The search ended early. %1</source>
        <translation>搜索提前结束。%1</translation>
    </message>
    <message>
        <source>%1 of them did not decode, so only their bytes were searched.</source>
        <translation>其中 %1 条未能解码，因此只搜索了原始字节。</translation>
    </message>
    <message>
        <source>The search stopped at its limit, so there may be more matches.</source>
        <translation>搜索已达到上限而停止，可能还有更多结果。</translation>
    </message>
</context>
<context>
    <name>MessagesReport</name>
    <message>
        <source>Offset %1</source>
        <translation>位移 %1</translation>
    </message>
    <message>
        <source>SUSPECT: %1</source>
        <translation>可疑：%1</translation>
    </message>
    <message>
        <source>Key: %1</source>
        <translation>Key：%1</translation>
    </message>
    <message>
        <source>Value: %1</source>
        <translation>Value：%1</translation>
    </message>
</context>
<context>
    <name>MetricsServer</name>
    <message>
        <source>Cannot listen on %1: %2.</source>
        <translation>无法监听 %1：%2。</translation>
    </message>
</context>
<context>
    <name>Migration</name>
    <message>
        <source>It was cancelled.</source>
        <translation>操作已取消。</translation>
    </message>
    <message>
        <source>The copy does not read back the same.</source>
        <translation>回读校验发现副本与原文件不一致。</translation>
    </message>
    <message>
        <source>%1 has an older format, and could not be converted. %2</source>
        <translation>%1 是旧格式，无法转换。%2</translation>
    </message>
    <message>
        <source>%1 has an older format. It will be converted once no other Groupscope has it open.</source>
        <translation>%1 是旧格式。等到没有其他 Groupscope 打开它时，将自动转换。</translation>
    </message>
</context>
<context>
    <name>MiniClusterPainter</name>
    <message>
        <source>producer</source>
        <translation>生产者</translation>
    </message>
    <message>
        <source>%1 held</source>
        <translation>待发 %1</translation>
    </message>
    <message>
        <source>%1 sent</source>
        <translation>已发 %1</translation>
    </message>
    <message>
        <source>P%1</source>
        <translation>P%1</translation>
    </message>
    <message>
        <source>%1 behind the leader</source>
        <translation>落后 Leader %1</translation>
    </message>
    <message>
        <source>no reader</source>
        <translation>无消费者</translation>
    </message>
    <message>
        <source>read by %1</source>
        <translation>由 %1 消费</translation>
    </message>
    <message>
        <source>down</source>
        <translation>已宕机</translation>
    </message>
    <message>
        <source>leader</source>
        <translation>Leader</translation>
    </message>
    <message>
        <source>out of sync</source>
        <translation>不在 ISR 中</translation>
    </message>
    <message>
        <source>not copying</source>
        <translation>已停止复制</translation>
    </message>
    <message>
        <source>follower, in sync</source>
        <translation>Follower（ISR）</translation>
    </message>
    <message>
        <source>P%1 · broker %2</source>
        <translation>P%1 · Broker %2</translation>
    </message>
    <message>
        <source>%1 behind</source>
        <translation>落后 %1</translation>
    </message>
    <message>
        <source>Rebalancing: %1</source>
        <translation>再平衡中：%1</translation>
    </message>
    <message>
        <source>no members</source>
        <translation>没有成员</translation>
    </message>
    <message>
        <source>%1, KIP-848</source>
        <translation>%1，KIP-848</translation>
    </message>
    <message>
        <source>Rebalancing</source>
        <translation>再平衡中</translation>
    </message>
    <message>
        <source>crashed</source>
        <translation>已崩溃</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>idle</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>static</source>
        <translation>静态</translation>
    </message>
    <message>
        <source>consumer %1</source>
        <translation>消费者 %1</translation>
    </message>
    <message>
        <source>nothing has been committed yet</source>
        <translation>尚未提交任何位移</translation>
    </message>
    <message>
        <source>a faded record has a newer one with its key</source>
        <translation>颜色变淡的记录已被相同 Key 的新记录取代</translation>
    </message>
    <message>
        <source>next: %1</source>
        <translation>下一条：%1</translation>
    </message>
    <message>
        <source>assigned by hand</source>
        <translation>手动分配</translation>
    </message>
    <message>
        <source>share group</source>
        <translation>共享组</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>从 %1 到 %2</translation>
    </message>
    <message>
        <source>no coordinator</source>
        <translation>没有协调器</translation>
    </message>
    <message>
        <source>evicted</source>
        <translation>已被踢出</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>follower</source>
        <translation>Follower</translation>
    </message>
    <message>
        <source>coordinator</source>
        <translation>协调器</translation>
    </message>
    <message>
        <source>loading</source>
        <translation>加载中</translation>
    </message>
    <message>
        <source>broker %1: %2</source>
        <translation>Broker %1：%2</translation>
    </message>
</context>
<context>
    <name>MiniGroup</name>
    <message>
        <source>%1 came back</source>
        <translation>%1 重新加入</translation>
    </message>
    <message>
        <source>%1 joined</source>
        <translation>%1 加入</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>%1 离开</translation>
    </message>
    <message>
        <source>%1 changed its subscription</source>
        <translation>%1 更改了订阅</translation>
    </message>
    <message>
        <source>the assignor changed</source>
        <translation>分区分配策略已更改</translation>
    </message>
    <message>
        <source>%1 timed out</source>
        <translation>%1 已超时</translation>
    </message>
    <message>
        <source>%1 got a partition</source>
        <translation>%1 增加了一个分区</translation>
    </message>
    <message>
        <source>%1 appeared</source>
        <translation>新增了 %1</translation>
    </message>
    <message>
        <source>a subscription changed</source>
        <translation>有订阅发生了变化</translation>
    </message>
    <message>
        <source>%1 polled too late</source>
        <translation>%1 的 poll 超时</translation>
    </message>
</context>
<context>
    <name>NoticeMessage</name>
    <message>
        <source>This is a test from Groupscope.</source>
        <translation>这是来自 Groupscope 的测试通知。</translation>
    </message>
    <message>
        <source>%1 alerts on %2</source>
        <translation>%2 上的 %1 条告警</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>Probable cause: %1</source>
        <translation>可能的原因：%1</translation>
    </message>
</context>
<context>
    <name>OAuthToken</name>
    <message>
        <source>The token server gave no token (%1).</source>
        <translation>令牌服务器未返回令牌（%1）。</translation>
    </message>
    <message>
        <source>The token address must begin with https:// or http://.</source>
        <translation>令牌地址必须以 https:// 或 http:// 开头。</translation>
    </message>
    <message>
        <source>The token server cannot be reached: %1</source>
        <translation>无法连接令牌服务器：%1</translation>
    </message>
</context>
<context>
    <name>Objections</name>
    <message>
        <source>%1 is refused, because it would run code on this machine.</source>
        <translation>不允许设置 %1，因为它会在本机运行代码。</translation>
    </message>
    <message>
        <source>%1 holds a null character.</source>
        <translation>%1 含有空字符。</translation>
    </message>
    <message>
        <source>%1 is refused, because a shell would interpret characters in its value.</source>
        <translation>不允许设置 %1，因为其值含有会被 shell 解释的字符。</translation>
    </message>
    <message>
        <source>The SSH host is written as host, user@host or user@host:port.</source>
        <translation>SSH 主机应写作 host、user@host 或 user@host:port。</translation>
    </message>
    <message>
        <source>An AWS region is written as eu-west-1.</source>
        <translation>AWS 区域应写作 eu-west-1 这样的形式。</translation>
    </message>
    <message>
        <source>The token address takes no user name or password. Give them as client id and secret.</source>
        <translation>令牌地址中不能含用户名或密码。请填在“客户端 ID”和“客户端密钥”中。</translation>
    </message>
    <message>
        <source>The poll interval (%1) is a number of seconds from 1 to %2.</source>
        <translation>轮询间隔（%1）须为 1 到 %2 之间的秒数。</translation>
    </message>
    <message>
        <source>%1 is either true or false.</source>
        <translation>%1 只能是 true 或 false。</translation>
    </message>
    <message>
        <source>The schema registry&apos;s address takes no user name or password. Give them as its login.</source>
        <translation>Schema Registry 的地址不能含用户名或密码。请填在其认证信息中。</translation>
    </message>
    <message>
        <source>%1 has characters that AWS does not allow there.</source>
        <translation>%1 含有 AWS 在此处不允许的字符。</translation>
    </message>
</context>
<context>
    <name>OffsetsConsumer</name>
    <message>
        <source>This service does not show its __consumer_offsets topic.</source>
        <translation>此服务未开放 __consumer_offsets 主题。</translation>
    </message>
    <message>
        <source>Your login has no Read right on %1.</source>
        <translation>你的账号没有 %1 的 Read 权限。</translation>
    </message>
    <message>
        <source>The brokers did not deliver %1 in time.</source>
        <translation>Broker 未能及时返回 %1 的数据。</translation>
    </message>
    <message>
        <source>This broker writes the state of share groups in a form that is not known.</source>
        <translation>无法识别此 Broker 写入的共享组状态格式。</translation>
    </message>
    <message>
        <source>This service does not show its %1 topic to your login.</source>
        <translation>此服务未向你的账号开放 %1 主题。</translation>
    </message>
</context>
<context>
    <name>OffsetsFile</name>
    <message>
        <source>a number is too long.</source>
        <translation>有一个数字太长。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; may be thousands or a decimal. Write it in plain digits.</source>
        <translation>“%1”可能带千位分隔符，也可能是小数。请使用纯数字。</translation>
    </message>
    <message>
        <source>a spreadsheet has rounded &quot;%1&quot;. Give the column a number format with no decimals.</source>
        <translation>电子表格对“%1”做了舍入。请把该列设为不带小数的数字格式。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number of 0 or more.</source>
        <translation>“%1”不是大于或等于 0 的整数。</translation>
    </message>
    <message>
        <source>expected topic,partition,offset.</source>
        <translation>应为 topic,partition,offset。</translation>
    </message>
    <message>
        <source>expected group,topic,partition,offset.</source>
        <translation>应为 group,topic,partition,offset。</translation>
    </message>
    <message>
        <source>there is no partition %1.</source>
        <translation>分区 %1 不存在。</translation>
    </message>
    <message>
        <source>line %1: a quote is not closed.</source>
        <translation>第 %1 行：引号没有闭合。</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>no line has topic,partition,offset.</source>
        <translation>没有任何一行符合 topic,partition,offset 格式。</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
</context>
<context>
    <name>OffsetsLogFollower</name>
    <message>
        <source>The offsets log has a record of this group, written at %1, that Groupscope cannot decode.</source>
        <translation>位移日志中有一条该消费者组写于 %1 的记录，Groupscope 无法解码。</translation>
    </message>
</context>
<context>
    <name>OptionReader</name>
    <message>
        <source>Connect to these brokers, as host:port,host:port.</source>
        <translation>连接这些 Broker，格式为 host:port,host:port。</translation>
    </message>
    <message>
        <source>hosts</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>A Java or librdkafka properties file, for TLS and SASL.</source>
        <translation>Java 或 librdkafka 属性文件，用于 TLS 和 SASL。</translation>
    </message>
    <message>
        <source>file</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Connect with a saved profile.</source>
        <translation>使用已保存的连接配置。</translation>
    </message>
    <message>
        <source>name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Use the simulated cluster.</source>
        <translation>使用模拟集群。</translation>
    </message>
    <message>
        <source>Use a recording instead of a cluster.</source>
        <translation>使用录制文件而不是集群。</translation>
    </message>
    <message>
        <source>The longest wait with no progress (default 15).</source>
        <translation>没有任何进展时的最长等待时间（默认 15）。</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>Only this group; may be repeated.</source>
        <translation>仅此消费者组；可重复指定。</translation>
    </message>
    <message>
        <source>id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Print JSON.</source>
        <translation>输出 JSON。</translation>
    </message>
    <message>
        <source>Prints each group&apos;s commits, log ends, lag and owners.</source>
        <translation>输出每个消费者组的已提交位移、日志末端、积压和分区持有者。</translation>
    </message>
    <message>
        <source>Only this topic, and the groups that read it.</source>
        <translation>仅此主题，以及消费它的消费者组。</translation>
    </message>
    <message>
        <source>Describe a recording at this ISO 8601 time; UTC unless it says otherwise.</source>
        <translation>描述录制文件在此 ISO 8601 时间的状态；未注明时区则为 UTC。</translation>
    </message>
    <message>
        <source>time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Watch for this long first, and add time lag and verdicts.</source>
        <translation>先监控指定时长，并在输出中加上时间延迟和诊断结论。</translation>
    </message>
    <message>
        <source>The stall time, which is otherwise 60 s or learnt from the commits.</source>
        <translation>多久没有进展即判为卡住；默认为 60 秒，或根据提交频率自动推算。</translation>
    </message>
    <message>
        <source>Print CSV for a spreadsheet.</source>
        <translation>输出供电子表格使用的 CSV。</translation>
    </message>
    <message>
        <source>Prints a group&apos;s rebalances, including those from before now.</source>
        <translation>输出消费者组的再平衡记录，包括此前发生的。</translation>
    </message>
    <message>
        <source>The group.</source>
        <translation>消费者组。</translation>
    </message>
    <message>
        <source>Watch for this long first.</source>
        <translation>先监控指定时长。</translation>
    </message>
    <message>
        <source>Writes a recording, until Ctrl+C or for a set time.</source>
        <translation>写入录制文件，直到按下 Ctrl+C 或到达设定时长。</translation>
    </message>
    <message>
        <source>The file to create.</source>
        <translation>要创建的文件。</translation>
    </message>
    <message>
        <source>Stop after this long.</source>
        <translation>到达指定时长后停止。</translation>
    </message>
    <message>
        <source>One of %1; the group&apos;s own by default.</source>
        <translation>%1 之一；默认为消费者组当前使用的策略。</translation>
    </message>
    <message>
        <source>The new number of members.</source>
        <translation>新的成员数。</translation>
    </message>
    <message>
        <source>count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Walks the steps of connecting, and stops at the one that fails.</source>
        <translation>逐步检查连接，并停在失败的那一步。</translation>
    </message>
    <message>
        <source>Shows what Kafka consumer groups are doing.</source>
        <translation>查看 Kafka 消费者组的运行状况。</translation>
    </message>
    <message>
        <source>Open this group.</source>
        <translation>打开此消费者组。</translation>
    </message>
    <message>
        <source>Open this topic.</source>
        <translation>打开此主题。</translation>
    </message>
    <message>
        <source>Open one of %1.</source>
        <translation>打开 %1 之一。</translation>
    </message>
    <message>
        <source>page</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Begin the lesson at this step.</source>
        <translation>从这一步开始课程。</translation>
    </message>
    <message>
        <source>number</source>
        <translation>编号</translation>
    </message>
    <message>
        <source>Put the playhead at this ISO 8601 time; UTC unless it says otherwise.</source>
        <translation>将播放位置定位到此 ISO 8601 时间；未注明时区则为 UTC。</translation>
    </message>
    <message>
        <source>light or dark.</source>
        <translation>light 或 dark。</translation>
    </message>
    <message>
        <source>theme</source>
        <translation>外观</translation>
    </message>
    <message>
        <source>en or zh_CN.</source>
        <translation>en 或 zh_CN。</translation>
    </message>
    <message>
        <source>language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>The window&apos;s size, as 1440x900.</source>
        <translation>窗口大小，如 1440x900。</translation>
    </message>
    <message>
        <source>WxH</source>
        <translation>宽x高</translation>
    </message>
    <message>
        <source>Save the page once it has its data, and exit. Needs no display.</source>
        <translation>页面加载出数据后保存截图并退出。无需图形界面。</translation>
    </message>
    <message>
        <source>out.png</source>
        <translation>out.png</translation>
    </message>
    <message>
        <source>command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>One of %1. Each has its own --help.</source>
        <translation>%1 之一。每个命令都有自己的 --help。</translation>
    </message>
    <message>
        <source>[file]</source>
        <translation>[文件]</translation>
    </message>
    <message>
        <source>Log in more detail, and to stderr too.</source>
        <translation>记录更详细的日志，并同时输出到 stderr。</translation>
    </message>
    <message>
        <source>Print this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>Print the version.</source>
        <translation>显示版本。</translation>
    </message>
    <message>
        <source>Unknown command or stray argument &apos;%1&apos;.</source>
        <translation>未知命令或多余的参数“%1”。</translation>
    </message>
    <message>
        <source>--%1 is given more than once.</source>
        <translation>--%1 不能重复指定。</translation>
    </message>
    <message>
        <source>--topic needs a name.</source>
        <translation>--topic 需要一个名称。</translation>
    </message>
    <message>
        <source>--command-config goes with --bootstrap-server.</source>
        <translation>--command-config 须与 --bootstrap-server 同用。</translation>
    </message>
    <message>
        <source>--%1 takes a number of seconds from %2 to %3.</source>
        <translation>--%1 须为 %2 到 %3 之间的秒数。</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3.</source>
        <translation>--%1 须为 %2 到 %3 之间的整数。</translation>
    </message>
    <message>
        <source>--step goes with --lesson.</source>
        <translation>--step 须与 --lesson 同用。</translation>
    </message>
    <message>
        <source>--lesson opens the playground, and goes with no other page.</source>
        <translation>--lesson 会打开练习场，不能与其他页面同用。</translation>
    </message>
    <message>
        <source>Give either --json or --csv.</source>
        <translation>--json 和 --csv 只能指定一个。</translation>
    </message>
    <message>
        <source>--stall-after goes with --observe or --recording.</source>
        <translation>--stall-after 须与 --observe 或 --recording 同用。</translation>
    </message>
    <message>
        <source>--at goes with --recording. &quot;groupscope record --duration 0&quot; makes one of a cluster&apos;s past.</source>
        <translation>--at 须与 --recording 同用。可用“groupscope record --duration 0”把集群的历史保存为录制文件。</translation>
    </message>
    <message>
        <source>%1 needs --group.</source>
        <translation>%1 需要 --group。</translation>
    </message>
    <message>
        <source>Unknown assignor &apos;%1&apos;. Choose one of %2.</source>
        <translation>未知分区分配策略“%1”。请从 %2 中选择。</translation>
    </message>
    <message>
        <source>test-connection needs --bootstrap-server or --profile.</source>
        <translation>test-connection 需要 --bootstrap-server 或 --profile。</translation>
    </message>
    <message>
        <source>record needs --output.</source>
        <translation>record 需要 --output。</translation>
    </message>
    <message>
        <source>Give only one of --group, --topic and --page.</source>
        <translation>--group、--topic 和 --page 只能指定一个。</translation>
    </message>
    <message>
        <source>Unknown page &apos;%1&apos;. Choose one of %2.</source>
        <translation>未知页面“%1”。请从 %2 中选择。</translation>
    </message>
    <message>
        <source>--theme takes light or dark.</source>
        <translation>--theme 须为 light 或 dark。</translation>
    </message>
    <message>
        <source>--language takes en or zh_CN.</source>
        <translation>--language 须为 en 或 zh_CN。</translation>
    </message>
    <message>
        <source>--size takes WIDTHxHEIGHT, from 1024x640 to 9999x9999.</source>
        <translation>--size 的格式为 宽x高，范围从 1024x640 到 9999x9999。</translation>
    </message>
    <message>
        <source>--screenshot needs a file name.</source>
        <translation>--screenshot 需要一个文件名。</translation>
    </message>
    <message>
        <source>Prints what happened: episodes, and incidents with their probable causes.</source>
        <translation>输出发生过的事件，以及故障及其可能的原因。</translation>
    </message>
    <message>
        <source>A duration such as 2h, or a time. By default the last hour, or all of a recording.</source>
        <translation>一段时长（如 2h）或一个时间。默认为最近一小时，或整个录制文件。</translation>
    </message>
    <message>
        <source>start</source>
        <translation>开始时间</translation>
    </message>
    <message>
        <source>End at this ISO 8601 time; UTC unless it says otherwise.</source>
        <translation>在此 ISO 8601 时间结束；未注明时区则为 UTC。</translation>
    </message>
    <message>
        <source>Only the groups that match this name, in which * is any text; may be repeated.</source>
        <translation>只看与此名称匹配的消费者组，* 代表任意文本；可重复指定。</translation>
    </message>
    <message>
        <source>pattern</source>
        <translation>通配符</translation>
    </message>
    <message>
        <source>Print Markdown.</source>
        <translation>输出 Markdown。</translation>
    </message>
    <message>
        <source>Print a web page that needs nothing else.</source>
        <translation>输出可独立打开的单文件网页。</translation>
    </message>
    <message>
        <source>--%1: %2</source>
        <translation>--%1：%2</translation>
    </message>
    <message>
        <source>Give only one of --json, --markdown and --html.</source>
        <translation>--json、--markdown 和 --html 只能选一个。</translation>
    </message>
    <message>
        <source>Read at most this much of the offsets log (default 200).</source>
        <translation>位移日志的读取量上限（默认 200）。</translation>
    </message>
    <message>
        <source>megabytes</source>
        <translation>MB</translation>
    </message>
    <message>
        <source>One line for each group, the worst first.</source>
        <translation>每个消费者组一行，最严重的在前。</translation>
    </message>
    <message>
        <source>Prints the assignment that a group would come to, and how it would catch up. It changes nothing.</source>
        <translation>推演消费者组的分区分配结果和追平情况，不做任何更改。</translation>
    </message>
    <message>
        <source>The new number of partitions.</source>
        <translation>新的分区数。</translation>
    </message>
    <message>
        <source>The topic that gets them, if the group reads several.</source>
        <translation>要增加分区的主题（该组消费多个主题时需指定）。</translation>
    </message>
    <message>
        <source>Find the fewest members that catch up in this time (default 1h).</source>
        <translation>计算在此时间内追平所需的最少成员数（默认 1h）。</translation>
    </message>
    <message>
        <source>duration</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>Read the newest records of the busiest partitions, to find hot keys.</source>
        <translation>读取最繁忙分区的最新消息，以找出热点 Key。</translation>
    </message>
    <message>
        <source>Measure the members&apos; pace for this long.</source>
        <translation>测量成员消费速率的时长。</translation>
    </message>
    <message>
        <source>--within takes a duration such as 30m.</source>
        <translation>--within 须为时长，例如 30m。</translation>
    </message>
    <message>
        <source>With --group, open one of the tabs %1.</source>
        <translation>与 --group 一起使用，打开下列标签页之一：%1。</translation>
    </message>
    <message>
        <source>tab</source>
        <translation>标签页</translation>
    </message>
    <message>
        <source>Where charts begin: a duration such as 2h before their end, or a time.</source>
        <translation>图表的起点：终点之前的一段时长（如 2h），或一个时刻。</translation>
    </message>
    <message>
        <source>--tab goes with --group.</source>
        <translation>--tab 需要与 --group 一起使用。</translation>
    </message>
    <message>
        <source>Unknown tab &apos;%1&apos;. Choose one of %2.</source>
        <translation>未知的标签页“%1”。请从 %2 中选择。</translation>
    </message>
    <message>
        <source>--since must be before the end.</source>
        <translation>--since 必须早于终点。</translation>
    </message>
    <message>
        <source>Open a lesson file, or one of the lessons %1.</source>
        <translation>打开课程文件，或以下内置课程之一：%1。</translation>
    </message>
    <message>
        <source>id or file</source>
        <translation>ID 或文件</translation>
    </message>
    <message>
        <source>A recording or a lesson to open. Or a command, which has its own --help: %1.</source>
        <translation>要打开的录制文件或课程文件，或以下命令之一（各有自己的 --help）：%1。</translation>
    </message>
    <message>
        <source>Give one of %1 and %2.</source>
        <translation>请指定 %1 和 %2 之一。</translation>
    </message>
</context>
<context>
    <name>Options</name>
    <message>
        <source>Changed and read back: %1.</source>
        <translation>已更改并回读确认：%1。</translation>
    </message>
    <message>
        <source>&quot;groupscope undo&quot; takes it back.</source>
        <translation>可用“groupscope undo”撤销。</translation>
    </message>
    <message>
        <source>%1 offsets to be read again, and %2 to be skipped</source>
        <translation>将重新消费 %1 个位移，跳过 %2 个</translation>
    </message>
    <message>
        <source>%1, without %2 that lack a commit.</source>
        <translation>%1，不含没有已提交位移的 %2。</translation>
    </message>
    <message>
        <source>This was a dry run. Add --execute to apply it.</source>
        <translation>这只是预演。加上 --execute 才会执行。</translation>
    </message>
    <message>
        <source>The journal has no change to &apos;%1&apos; on this cluster that is left to undo.</source>
        <translation>更改记录中，此集群上的“%1”没有可撤销的更改。</translation>
    </message>
    <message>
        <source>This takes back &quot;%1&quot; of %2.</source>
        <translation>这将撤销 %2 所做的“%1”。</translation>
    </message>
    <message>
        <source>The result could not be written: %1.</source>
        <translation>无法输出结果：%1。</translation>
    </message>
    <message>
        <source>No answer since %1.</source>
        <translation>自 %1 起没有响应。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln groups could not be read in full.</source>
        <translation>
            <numerusform>有 %Ln 个消费者组未能完整读取。</numerusform>
        </translation>
    </message>
    <message>
        <source>--at must lie between %1 and %2.</source>
        <translation>--at 须在 %1 和 %2 之间。</translation>
    </message>
    <message>
        <source>Nothing is known of group &apos;%1&apos; at that time.</source>
        <translation>没有消费者组“%1”在该时间的数据。</translation>
    </message>
    <message>
        <source>No groups are listed. If you expect some, your login may lack the right to describe them.</source>
        <translation>没有查到任何消费者组。如果与预期不符，可能是你的账号缺少 Describe 权限。</translation>
    </message>
    <message>
        <source>No group reads topic &apos;%1&apos;.</source>
        <translation>没有消费者组在消费主题“%1”。</translation>
    </message>
    <message>
        <source>%1 See groupscope --help.</source>
        <translation>%1 请参阅 groupscope --help。</translation>
    </message>
    <message>
        <source>%1 Only rebalances that polling saw are known; --observe watches for them.</source>
        <translation>%1只能列出轮询时观察到的再平衡；可用 --observe 持续监控。</translation>
    </message>
    <message>
        <source>A rebalance is under way, and is not listed.</source>
        <translation>有一次再平衡正在进行，未列出。</translation>
    </message>
    <message>
        <source>%1 exists. Choose another name, or delete it first.</source>
        <translation>%1 已存在。请换一个名称，或先删除它。</translation>
    </message>
    <message>
        <source>Cannot write %1: its folder is missing or read-only.</source>
        <translation>无法写入 %1：所在文件夹不存在或为只读。</translation>
    </message>
    <message>
        <source>%1 for %2: </source>
        <translation>%2 的%1：</translation>
    </message>
    <message>
        <source>There is no profile &apos;%1&apos;; none has been saved yet.</source>
        <translation>没有连接配置“%1”；尚未保存过任何连接配置。</translation>
    </message>
    <message>
        <source>There is no profile &apos;%1&apos;. Saved: %2.</source>
        <translation>没有连接配置“%1”。已保存的有：%2。</translation>
    </message>
    <message>
        <source>There is no group &apos;%1&apos; on this cluster.</source>
        <translation>此集群上没有消费者组“%1”。</translation>
    </message>
    <message>
        <source>ok</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>limited</source>
        <translation>受限</translation>
    </message>
    <message>
        <source>FAILED</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>The group&apos;s own assignor, &apos;%1&apos;, cannot be computed. Choose one with --assignor.</source>
        <translation>无法推演该组当前使用的分区分配策略“%1”。请用 --assignor 另选一个。</translation>
    </message>
    <message>
        <source>There is no display to open a window on. &quot;groupscope describe&quot; prints lag, and --screenshot FILE saves a picture of the window; both work without one.</source>
        <translation>没有图形界面，无法打开窗口。“groupscope describe”可输出积压，--screenshot FILE 可保存窗口截图，两者都不需要图形界面。</translation>
    </message>
    <message>
        <source>There is no topic &apos;%1&apos; on this cluster.</source>
        <translation>此集群上没有主题“%1”。</translation>
    </message>
    <message>
        <source>%1 Nothing was written; use --wait to wait until it is empty.</source>
        <translation>%1没有写入任何内容；可用 --wait 等待成员全部退出。</translation>
    </message>
    <message>
        <source>Saving: %1%</source>
        <translation>正在保存：%1%</translation>
    </message>
    <message>
        <source>Converting a copy of the recording, which has an older format: %1%</source>
        <translation>录制文件的格式较旧，正在转换其副本：%1%</translation>
    </message>
    <message>
        <source>The range would begin at %1, after its end at %2.</source>
        <translation>时间范围的起点 %1 晚于终点 %2。</translation>
    </message>
    <message>
        <source>%1 has no readings in it.</source>
        <translation>%1 中没有采集数据。</translation>
    </message>
    <message>
        <source>No group matches &apos;%1&apos;.</source>
        <translation>没有消费者组与“%1”匹配。</translation>
    </message>
    <message>
        <source>To keep to the budget, some of the time before %1 was left out.</source>
        <translation>为了不超出读取量上限，已略去 %1 之前的部分时段。</translation>
    </message>
    <message>
        <source>%1 All of it is about %2 MB, which --budget %3 allows.</source>
        <translation>%1完整数据约 %2 MB，使用 --budget %3 即可全部读取。</translation>
    </message>
    <message>
        <source>%1 Waiting for it.</source>
        <translation>%1正在等待它出现。</translation>
    </message>
    <message>
        <source>Waited %1. %2</source>
        <translation>已等待 %1。%2</translation>
    </message>
    <message>
        <source>Another &quot;groupscope watch&quot; is doing the same already.</source>
        <translation>已有另一个“groupscope watch”在执行相同的监控。</translation>
    </message>
    <message>
        <source>Values that did not decode: %1.</source>
        <translation>未能解码的 Value：%1 个。</translation>
    </message>
    <message>
        <source>There is no such message.</source>
        <translation>该消息不存在。</translation>
    </message>
    <message>
        <source>Offset %1 is past the log&apos;s end, %2.</source>
        <translation>位移 %1 超出了日志末端 %2。</translation>
    </message>
    <message>
        <source>An open transaction holds back the offsets from %1 on.</source>
        <translation>从 %1 起的位移被未结束的事务阻塞。</translation>
    </message>
    <message>
        <source>The records before offset %1 are gone, so this begins there.</source>
        <translation>位移 %1 之前的消息已不存在，因此从该位移开始。</translation>
    </message>
    <message>
        <source>Searching… %1%</source>
        <translation>正在搜索… %1%</translation>
    </message>
    <message>
        <source>Name one of the group&apos;s topics with --topic: %1.</source>
        <translation>请用 --topic 指定该组的一个主题：%1。</translation>
    </message>
    <message>
        <source>%1 has %2 partitions, and a topic cannot lose any.</source>
        <translation>%1 已有 %2 个分区，而主题的分区数不能减少。</translation>
    </message>
    <message>
        <source>The offsets log has entries that Groupscope cannot decode (%1), so a rebalance may be missing.</source>
        <translation>位移日志中有 %1 条记录无法解码，因此可能漏掉再平衡。</translation>
    </message>
</context>
<context>
    <name>PageMenu</name>
    <message>
        <source>Table: %1</source>
        <translation>表格：%1</translation>
    </message>
    <message>
        <source>Picture: %1</source>
        <translation>图片：%1</translation>
    </message>
    <message>
        <source>Nothing to do on this page</source>
        <translation>此页面没有可用的操作</translation>
    </message>
</context>
<context>
    <name>Picture</name>
    <message>
        <source>The picture for %1 could not be drawn.</source>
        <translation>无法绘制要保存到 %1 的图片。</translation>
    </message>
    <message>
        <source>Save picture</source>
        <translation>保存图片</translation>
    </message>
    <message>
        <source>PNG image (*.png);;SVG drawing (*.svg)</source>
        <translation>PNG 图像 (*.png);;SVG 矢量图 (*.svg)</translation>
    </message>
    <message>
        <source>Save picture…</source>
        <translation>保存图片…</translation>
    </message>
    <message>
        <source>Copy picture</source>
        <translation>复制图片</translation>
    </message>
</context>
<context>
    <name>PlaygroundAction</name>
    <message>
        <source>&quot;do&quot; must be one of %1</source>
        <translation>&quot;do&quot; 须为 %1 之一</translation>
    </message>
    <message>
        <source>there is no field &quot;%1&quot;</source>
        <translation>没有字段 &quot;%1&quot;</translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes a number from %2 to %3</source>
        <translation>&quot;%1&quot; 须为 %2 到 %3 之间的数</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has the wrong type</source>
        <translation>&quot;%1&quot; 的类型不对</translation>
    </message>
    <message>
        <source>In action %1, %2.</source>
        <translation>第 %1 个动作中，%2。</translation>
    </message>
</context>
<context>
    <name>Poller</name>
    <message>
        <source>%1 Not understood in the file: %2.</source>
        <translation>%1 文件中无法识别的项：%2。</translation>
    </message>
    <message>
        <source>%1 did not answer as Kafka within %2 s. Check the address, the port and any firewall.</source>
        <translation>%1 在 %2 秒内没有以 Kafka 协议响应。请检查地址、端口和防火墙。</translation>
    </message>
    <message>
        <source>This cluster has %L1 groups, and Groupscope follows up to %L2. Name the ones to watch, with --group or under Groups, or limit the profile to a pattern.</source>
        <translation>此集群有 %L1 个消费者组，而 Groupscope 最多监控 %L2 个。请用 --group 或在“消费者组”页指定要监控的组，或在连接配置中用通配符限定范围。</translation>
    </message>
    <message>
        <source>This cluster has %L1 partitions, and Groupscope follows up to %L2. Only topics that a group reads, or that --topic names, are shown. Limit the profile to a pattern.</source>
        <translation>此集群有 %L1 个分区，而 Groupscope 最多监控 %L2 个。目前只显示有消费者组在消费的主题和 --topic 指定的主题。请在连接配置中用通配符限定范围。</translation>
    </message>
</context>
<context>
    <name>Preset</name>
    <message>
        <source>The user name is an API key of the cluster, and the password is its secret.</source>
        <translation>用户名填集群的 API Key，密码填对应的 API Secret。</translation>
    </message>
    <message>
        <source>IAM uses port 9098, or 9198 with public access. For SCRAM-SHA-512 it is 9096.</source>
        <translation>IAM 使用 9098 端口，公网访问则为 9198。SCRAM-SHA-512 使用 9096。</translation>
    </message>
    <message>
        <source>The password is the namespace&apos;s whole connection string. Stopped groups must be added by name.</source>
        <translation>密码是命名空间的完整连接字符串。已停止的消费者组须按名称添加。</translation>
    </message>
    <message>
        <source>Download three files from the service&apos;s page: ca.pem is the trust store, service.key the key store, and service.cert the certificate.</source>
        <translation>请从服务页面下载三个文件：ca.pem 是信任库，service.key 是密钥库，service.cert 是证书。</translation>
    </message>
    <message>
        <source>Choose the SCRAM mechanism with which the user was created.</source>
        <translation>请选择创建该用户时所用的 SCRAM 机制。</translation>
    </message>
    <message>
        <source>Groupscope logs in with the application default credentials, which it gets from gcloud.</source>
        <translation>Groupscope 使用从 gcloud 获取的应用默认凭据进行认证。</translation>
    </message>
</context>
<context>
    <name>Profile</name>
    <message>
        <source>An address takes no user name or password. They belong to the login.</source>
        <translation>地址中不能含用户名或密码。请填在认证信息中。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an address. Write host:port, as in localhost:9092.</source>
        <translation>“%1”不是有效的地址。请写作 host:port，例如 localhost:9092。</translation>
    </message>
    <message>
        <source>Give a broker&apos;s address, as in localhost:9092.</source>
        <translation>请填写 Broker 的地址，例如 localhost:9092。</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>密码</translation>
    </message>
    <message>
        <source>Client secret</source>
        <translation>客户端密钥</translation>
    </message>
    <message>
        <source>Trust store password</source>
        <translation>信任库密码</translation>
    </message>
    <message>
        <source>Key store password</source>
        <translation>密钥库密码</translation>
    </message>
    <message>
        <source>Key password</source>
        <translation>私钥密码</translation>
    </message>
    <message>
        <source>Schema registry login</source>
        <translation>Schema Registry 认证信息</translation>
    </message>
    <message>
        <source>Schema registry token</source>
        <translation>Schema Registry 令牌</translation>
    </message>
</context>
<context>
    <name>PropertiesFile</name>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>line %1: this is not text.</source>
        <translation>第 %1 行：这不是文本。</translation>
    </message>
    <message>
        <source>line %1: \u needs four hex digits. Write a backslash as \\.</source>
        <translation>第 %1 行：\u 后须有四位十六进制数字。反斜杠请写作 \\。</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>this is not UTF-8 text.</source>
        <translation>这不是 UTF-8 文本。</translation>
    </message>
    <message>
        <source>expected key=value. Start a comment with #.</source>
        <translation>应为 key=value。注释请以 # 开头。</translation>
    </message>
    <message>
        <source>this is not a librdkafka setting.</source>
        <translation>这不是 librdkafka 的配置项。</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>and %L1 more</source>
        <translation>以及另外 %L1 项</translation>
    </message>
    <message>
        <source>Read as a Java client&apos;s file.</source>
        <translation>已按 Java 客户端配置文件读取。</translation>
    </message>
    <message>
        <source>Read as a librdkafka file.</source>
        <translation>已按 librdkafka 配置文件读取。</translation>
    </message>
    <message>
        <source>Understood: %1.</source>
        <translation>已识别：%1。</translation>
    </message>
    <message>
        <source>Ignored, as not about connecting: %1.</source>
        <translation>与连接无关，已忽略：%1。</translation>
    </message>
    <message>
        <source>Not understood, and ignored: %1.</source>
        <translation>无法识别，已忽略：%1。</translation>
    </message>
    <message>
        <source>%1 is left out.</source>
        <translation>已略去 %1。</translation>
    </message>
</context>
<context>
    <name>ProtoFiles</name>
    <message>
        <source>line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>%1 imports itself.</source>
        <translation>%1 导入了它自己。</translation>
    </message>
</context>
<context>
    <name>ProtobufSchema</name>
    <message>
        <source>It describes no message.</source>
        <translation>其中没有定义任何消息类型。</translation>
    </message>
    <message>
        <source>It has no message %1. It has %2.</source>
        <translation>其中没有消息类型 %1。可选：%2。</translation>
    </message>
    <message>
        <source>It names a message that the schema does not have.</source>
        <translation>指定的消息类型不在 Schema 中。</translation>
    </message>
    <message>
        <source>It is not a well-formed %1, or is nested too deeply.</source>
        <translation>不是格式正确的 %1，或嵌套过深。</translation>
    </message>
    <message>
        <source>%1 of its bytes are in fields that the schema does not describe, and are left out.</source>
        <translation>其中 %1 个字节属于 Schema 未定义的字段，未予显示。</translation>
    </message>
    <message>
        <source>It cannot be shown: %1</source>
        <translation>无法显示：%1</translation>
    </message>
    <message>
        <source>It is no Protobuf descriptor set, and its name ends neither in .avsc nor in .proto.</source>
        <translation>该文件不是 Protobuf 描述符集，文件名也不以 .avsc 或 .proto 结尾。</translation>
    </message>
</context>
<context>
    <name>RebalanceReport</name>
    <message>
        <source>FINISHED</source>
        <translation>完成时间</translation>
    </message>
    <message>
        <source>EPOCH</source>
        <translation>Epoch</translation>
    </message>
    <message>
        <source>KIND</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>EVIDENCE</source>
        <translation>依据</translation>
    </message>
    <message>
        <source>MOVED</source>
        <translation>已迁移</translation>
    </message>
    <message>
        <source>PAUSE</source>
        <translation>停顿</translation>
    </message>
    <message>
        <source>CAUSE</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>No rebalance is known.</source>
        <translation>没有已知的再平衡。</translation>
    </message>
    <message>
        <source>Complete from %1 to %2 only.</source>
        <translation>仅 %1 至 %2 的数据完整。</translation>
    </message>
    <message>
        <source>Complete since %1.</source>
        <translation>自 %1 起数据完整。</translation>
    </message>
    <message>
        <source>Sampled since %1.</source>
        <translation>自 %1 起采样。</translation>
    </message>
    <message>
        <source>**Rebalance of %1** (%2)</source>
        <translation>**%1 的再平衡**（%2）</translation>
    </message>
    <message>
        <source>- %1: %2</source>
        <translation>- %1：%2</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>开始时间</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>完成时间</translation>
    </message>
    <message>
        <source>not yet</source>
        <translation>尚未完成</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Partitions moved</source>
        <translation>迁移的分区</translation>
    </message>
    <message>
        <source>Longest pause</source>
        <translation>最长停顿</translation>
    </message>
    <message>
        <source>Lag added</source>
        <translation>新增积压</translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>约 %1</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>依据</translation>
    </message>
    <message>
        <source>the cluster&apos;s offsets log</source>
        <translation>集群的位移日志</translation>
    </message>
    <message>
        <source>sampled by polling</source>
        <translation>轮询采样</translation>
    </message>
    <message>
        <source>| Partition | From | To |</source>
        <translation>| 分区 | 原持有者 | 新持有者 |</translation>
    </message>
    <message>
        <source>nobody</source>
        <translation>无人</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation>另有 %1 项。</translation>
    </message>
</context>
<context>
    <name>RebalanceText</name>
    <message>
        <source>probably dropped: it did not give up its partitions within %1</source>
        <translation>可能被踢出组：未在 %1内交出分区</translation>
    </message>
    <message>
        <source>probably timed out: it had stopped, and did not return</source>
        <translation>可能已超时：停止后未再加入</translation>
    </message>
    <message>
        <source>probably timed out: silent for %1</source>
        <translation>可能已超时：%1没有动静</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>%1 离开</translation>
    </message>
    <message>
        <source>%1 members left</source>
        <translation>%1 个成员离开</translation>
    </message>
    <message>
        <source>%1 joined</source>
        <translation>%1 加入</translation>
    </message>
    <message>
        <source>%1 members joined</source>
        <translation>%1 个成员加入</translation>
    </message>
    <message>
        <source>%1 changed its subscription</source>
        <translation>%1 更改了订阅</translation>
    </message>
    <message>
        <source>%1 members changed their subscriptions</source>
        <translation>%1 个成员更改了订阅</translation>
    </message>
    <message>
        <source>%1 got more partitions</source>
        <translation>%1 增加了分区</translation>
    </message>
    <message>
        <source>%1 topics got more partitions</source>
        <translation>%1 个主题增加了分区</translation>
    </message>
    <message>
        <source>Cause not recorded</source>
        <translation>原因未记录</translation>
    </message>
    <message>
        <source>eager</source>
        <translation>Eager</translation>
    </message>
    <message>
        <source>cooperative</source>
        <translation>协作式</translation>
    </message>
    <message>
        <source>KIP-848</source>
        <translation>KIP-848</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>至少 %1</translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>约 %1</translation>
    </message>
    <message>
        <source>Sampled by polling: times are when it was seen, and steps may be missing.</source>
        <translation>轮询采样：所示时间为观察到的时刻，且可能遗漏部分步骤。</translation>
    </message>
    <message>
        <source>Shows the order of phases, not measured durations.</source>
        <translation>显示的是各阶段的顺序，不是实测时长。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln rounds were not recorded.</source>
        <translation>
            <numerusform>有 %Ln 轮未被记录。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is told to give up %2.</source>
        <translation>%1 被要求交出 %2。</translation>
    </message>
    <message>
        <source>%1 are told to give up %2.</source>
        <translation>%1 被要求交出 %2。</translation>
    </message>
    <message>
        <source>%1 lets go of %2.</source>
        <translation>%1 交出 %2。</translation>
    </message>
    <message>
        <source>%1 let go of %2.</source>
        <translation>%1 交出 %2。</translation>
    </message>
    <message>
        <source>%1 takes %2.</source>
        <translation>%1 接手 %2。</translation>
    </message>
    <message>
        <source>%1 take %2.</source>
        <translation>%1 接手 %2。</translation>
    </message>
    <message>
        <source>The group is empty.</source>
        <translation>消费者组为空。</translation>
    </message>
    <message>
        <source>Settled; nothing moved.</source>
        <translation>再平衡完成；没有分区迁移。</translation>
    </message>
    <message>
        <source>Settled.</source>
        <translation>再平衡完成。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln partitions wait unowned;</source>
        <translation>
            <numerusform>%Ln 个分区暂时无人持有；</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln stay assigned.</source>
        <translation>
            <numerusform>%Ln 个保持原有分配。</numerusform>
        </translation>
    </message>
    <message>
        <source>A rebalance has begun.</source>
        <translation>再平衡已开始。</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>Every member gives up everything: all %1 stop, even those that will come back.</source>
        <translation>每个成员都交出全部分区：%1全部停止消费，之后会分回原成员的也不例外。</translation>
    </message>
    <message>
        <source>The broker plans to assign %2 to %1.</source>
        <translation>Broker 计划把 %2 分配给 %1。</translation>
    </message>
</context>
<context>
    <name>RecordDecoder</name>
    <message>
        <source>It is larger than %1 MB.</source>
        <translation>大小超过 %1 MB。</translation>
    </message>
</context>
<context>
    <name>RecordReader</name>
    <message>
        <source>Your login has no Read right on %1.</source>
        <translation>你的账号没有 %1 的 Read 权限。</translation>
    </message>
    <message>
        <source>No record came in time. The leader may be away, or a long run of aborted records may lie there.</source>
        <translation>未能及时读到消息。可能是 Leader 副本不可用，或该位置有大量连续的已中止消息。</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>无法读取 %1：%2。</translation>
    </message>
    <message>
        <source>Records of %1 were deleted while they were being read.</source>
        <translation>%1 的消息在读取过程中被删除。</translation>
    </message>
</context>
<context>
    <name>Recorder</name>
    <message>
        <source>The address now reaches another cluster, %1. The recording ends here.</source>
        <translation>该地址现在连到了另一个集群 %1。录制到此结束。</translation>
    </message>
    <message>
        <source>%1 Rebalances are sampled by polling.</source>
        <translation>%1再平衡通过轮询采样。</translation>
    </message>
    <message>
        <source>%1 is being written again.</source>
        <translation>%1 已恢复写入。</translation>
    </message>
    <message>
        <source>%1 New readings wait in memory until they can be written.</source>
        <translation>%1新采集的数据暂存在内存中，待恢复后写入。</translation>
    </message>
    <message>
        <source>Waiting to write the last readings. Ctrl+C gives them up.</source>
        <translation>正在等待写入最后一批数据。按 Ctrl+C 可放弃。</translation>
    </message>
    <message>
        <source>%1 The recording lacks its last %2.</source>
        <translation>%1 录制文件缺少最后 %2的内容。</translation>
    </message>
    <message>
        <source>%1 Nothing was recorded.</source>
        <translation>%1 没有录制任何内容。</translation>
    </message>
    <message numerus="yes">
        <source>The past from before the recording is incomplete for %Ln groups. With --duration 0, it is waited for.</source>
        <translation>
            <numerusform>有 %Ln 个消费者组在录制开始前的历史不完整。使用 --duration 0 可等待历史加载完毕。</numerusform>
        </translation>
    </message>
    <message>
        <source>Loading the past: %L1 of %L2 groups are done. Ctrl+C keeps what there is.</source>
        <translation>正在加载历史：%L2 个消费者组中已完成 %L1 个。按 Ctrl+C 可停止并保留已有内容。</translation>
    </message>
</context>
<context>
    <name>Recording</name>
    <message>
        <source>Groupscope has no reading of a group from that time.</source>
        <translation>Groupscope 没有该时段任何消费者组的采集数据。</translation>
    </message>
    <message>
        <source>Groupscope has no reading of &apos;%1&apos; from that time.</source>
        <translation>Groupscope 没有“%1”在该时段的采集数据。</translation>
    </message>
</context>
<context>
    <name>Request</name>
    <message>
        <source>Your login has no Describe right on this group.</source>
        <translation>你的账号没有此消费者组的 Describe 权限。</translation>
    </message>
    <message>
        <source>Your login has no Describe right on one of its topics.</source>
        <translation>你的账号没有该组某个主题的 Describe 权限。</translation>
    </message>
    <message>
        <source>It has %L1 members; Groupscope shows up to %L2.</source>
        <translation>该组有 %L1 个成员；Groupscope 最多显示 %L2 个。</translation>
    </message>
    <message>
        <source>Your login has no DescribeConfigs right on this topic.</source>
        <translation>你的账号没有此主题的 DescribeConfigs 权限。</translation>
    </message>
    <message>
        <source>The broker left it out of its answer.</source>
        <translation>Broker 的响应中缺少此项。</translation>
    </message>
    <message>
        <source>The assignment of one of its members cannot be decoded.</source>
        <translation>其中一个成员的分配结果无法解码。</translation>
    </message>
</context>
<context>
    <name>ResetRequest</name>
    <message>
        <source>&quot;%1&quot; is not a topic, or topic:0,1,4-6.</source>
        <translation>“%1”不是主题，也不是 topic:0,1,4-6 的形式。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number.</source>
        <translation>“%1”不是整数。</translation>
    </message>
    <message>
        <source>Reset to earliest</source>
        <translation>重置到最早</translation>
    </message>
    <message>
        <source>Reset to latest</source>
        <translation>重置到最新</translation>
    </message>
    <message>
        <source>Reset to %1</source>
        <translation>重置到 %1</translation>
    </message>
    <message>
        <source>Reset to offset %1</source>
        <translation>重置到位移 %1</translation>
    </message>
    <message>
        <source>Shift by %1</source>
        <translation>平移 %1</translation>
    </message>
    <message>
        <source>Reset from %1</source>
        <translation>按 %1 重置</translation>
    </message>
    <message>
        <source>Copy from %1</source>
        <translation>从 %1 复制</translation>
    </message>
    <message>
        <source>Reset by hand</source>
        <translation>手动重置</translation>
    </message>
</context>
<context>
    <name>RightsCheck</name>
    <message>
        <source>%1 and %L2 more</source>
        <translation>%1 及另外 %L2 个</translation>
    </message>
    <message>
        <source>Rights</source>
        <translation>权限</translation>
    </message>
    <message>
        <source>No broker lists its groups.</source>
        <translation>没有 Broker 返回消费者组列表。</translation>
    </message>
    <message>
        <source>Groups listed: %L1. Topics listed: %L2.</source>
        <translation>列出的消费者组：%L1 个。列出的主题：%L2 个。</translation>
    </message>
    <message>
        <source>%1: off for want of %2 on %3.</source>
        <translation>%1：不可用，因为缺少 %3 的 %2 权限。</translation>
    </message>
    <message>
        <source>A cluster leaves out what a login may not see. Lag needs Describe on the groups and on their topics.</source>
        <translation>集群不会列出账号无权查看的内容。查看积压需要消费者组及其主题的 Describe 权限。</translation>
    </message>
    <message>
        <source>Members and lag</source>
        <translation>成员和积压</translation>
    </message>
    <message>
        <source>Rebalances from before you connected</source>
        <translation>连接之前的再平衡</translation>
    </message>
    <message>
        <source>Topic settings</source>
        <translation>主题配置</translation>
    </message>
    <message>
        <source>Showing messages, and changing offsets</source>
        <translation>查看消息和更改位移</translation>
    </message>
    <message>
        <source>Changing offsets</source>
        <translation>更改位移</translation>
    </message>
    <message>
        <source>Deleting groups and offsets</source>
        <translation>删除消费者组和位移</translation>
    </message>
</context>
<context>
    <name>Saving</name>
    <message>
        <source>Save as CSV</source>
        <translation>保存为 CSV</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV 文件 (*.csv)</translation>
    </message>
</context>
<context>
    <name>Schema</name>
    <message>
        <source>It is not an Avro schema: %1.</source>
        <translation>不是有效的 Avro Schema：%1。</translation>
    </message>
    <message>
        <source>It is not JSON, from line %1 on.</source>
        <translation>从第 %1 行起不是有效的 JSON。</translation>
    </message>
    <message>
        <source>It is not JSON, or is nested more than %1 levels deep.</source>
        <translation>不是有效的 JSON，或嵌套超过 %1 层。</translation>
    </message>
    <message>
        <source>It is nested more than %1 levels deep.</source>
        <translation>嵌套超过 %1 层。</translation>
    </message>
    <message>
        <source>%1 cannot be used. %2</source>
        <translation>无法使用 %1。%2</translation>
    </message>
</context>
<context>
    <name>SchemaRegistry</name>
    <message>
        <source>The registry was not asked, since %1 other schemas could not be had from it.</source>
        <translation>已有 %1 个其他 Schema 获取失败，因此未再请求 Schema Registry。</translation>
    </message>
    <message>
        <source>Its schema is of the type %1, which Groupscope does not know.</source>
        <translation>Groupscope 不支持 %1 类型的 Schema。</translation>
    </message>
    <message>
        <source>Its schema cannot be used. %1</source>
        <translation>该消息的 Schema 无法使用。%1</translation>
    </message>
    <message>
        <source>Its schema refers to more than %1 others.</source>
        <translation>该消息的 Schema 引用了超过 %1 个其他 Schema。</translation>
    </message>
    <message>
        <source>Groupscope cannot fetch a token for the schema registry. Give one as bearer.auth.token.</source>
        <translation>Groupscope 无法为 Schema Registry 获取令牌。请通过 bearer.auth.token 提供。</translation>
    </message>
    <message>
        <source>No schema registry is set up. Give schema.registry.url, or choose a schema file.</source>
        <translation>未配置 Schema Registry。请设置 schema.registry.url，或选择一个 Schema 文件。</translation>
    </message>
    <message>
        <source>The schema registry&apos;s address must begin with https:// or http://.</source>
        <translation>Schema Registry 的地址必须以 https:// 或 http:// 开头。</translation>
    </message>
    <message>
        <source>Its schema is larger than %1 MB.</source>
        <translation>该消息的 Schema 超过 %1 MB。</translation>
    </message>
    <message>
        <source>The schema registry at %1 did not answer in time.</source>
        <translation>Schema Registry（%1）未及时响应。</translation>
    </message>
    <message>
        <source>The schema registry at %1 does not have %2.</source>
        <translation>Schema Registry（%1）中没有 %2。</translation>
    </message>
    <message>
        <source>The schema registry at %1 does not let this login read %2.</source>
        <translation>Schema Registry（%1）不允许此账号读取 %2。</translation>
    </message>
    <message>
        <source>The schema registry at %1 cannot be reached: %2</source>
        <translation>无法连接 Schema Registry（%1）：%2</translation>
    </message>
    <message>
        <source>The schema registry at %1 refused the login. See basic.auth.user.info.</source>
        <translation>Schema Registry（%1）认证失败。请检查 basic.auth.user.info。</translation>
    </message>
    <message>
        <source>%1 did not answer as a schema registry does (HTTP status %2).</source>
        <translation>%1 的响应不像是来自 Schema Registry（HTTP 状态码 %2）。</translation>
    </message>
</context>
<context>
    <name>SettingsFile</name>
    <message>
        <source>The settings could not be written to %1: it is read-only, or its disk is full.</source>
        <translation>无法将设置写入 %1：文件为只读，或磁盘已满。</translation>
    </message>
</context>
<context>
    <name>SetupFile</name>
    <message>
        <source>It has more than %1 actions.</source>
        <translation>文件中的动作超过 %1 个。</translation>
    </message>
    <message>
        <source>The actions of a set-up have no &quot;at&quot;.</source>
        <translation>场景中的动作不能有 &quot;at&quot;。</translation>
    </message>
    <message>
        <source>Cannot open %1. %2</source>
        <translation>无法打开 %1。%2</translation>
    </message>
    <message>
        <source>It is not a playground set-up, which has &quot;groupscopeSetup&quot;, 1 to 3 &quot;stages&quot;, and &quot;actions&quot;.</source>
        <translation>这不是练习场的场景文件；场景文件包含 &quot;groupscopeSetup&quot;、1 到 3 个 &quot;stages&quot; 以及 &quot;actions&quot;。</translation>
    </message>
</context>
<context>
    <name>Slides</name>
    <message>
        <source>That would be %1 pictures, and %2 is the most.</source>
        <translation>这会生成 %1 张图片，而上限是 %2 张。</translation>
    </message>
    <message>
        <source>Cannot create the folder %1. Choose a place that you may write to.</source>
        <translation>无法创建文件夹 %1。请选择有写入权限的位置。</translation>
    </message>
    <message>
        <source>Export as pictures</source>
        <translation>导出为图片</translation>
    </message>
    <message>
        <source>The pictures are in %1.</source>
        <translation>图片已保存到 %1。</translation>
    </message>
</context>
<context>
    <name>SmallFile</name>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>无法读取 %1：%2。</translation>
    </message>
    <message>
        <source>%1 is larger than %2 MB, the limit for such a file.</source>
        <translation>%1 超过了此类文件 %2 MB 的上限。</translation>
    </message>
</context>
<context>
    <name>SshProcess</name>
    <message>
        <source>the program ssh is not installed.</source>
        <translation>未安装程序 ssh。</translation>
    </message>
    <message>
        <source>ssh ended.</source>
        <translation>ssh 已退出。</translation>
    </message>
</context>
<context>
    <name>SshTunnel</name>
    <message>
        <source>The SSH tunnel through %1 is down: %2</source>
        <translation>经由 %1 的 SSH 隧道已断开：%2</translation>
    </message>
    <message>
        <source>The SSH host %1 does not answer.</source>
        <translation>SSH 主机 %1 无响应。</translation>
    </message>
    <message>
        <source>ssh cannot forward to the address %1.</source>
        <translation>ssh 无法转发到地址 %1。</translation>
    </message>
</context>
<context>
    <name>Suspects</name>
    <message>
        <source>Unlike its neighbours, it is not valid JSON and names no schema.</source>
        <translation>与前后消息不同，这条消息不是有效的 JSON，也没有指定 Schema。</translation>
    </message>
</context>
<context>
    <name>TimelineCoverage</name>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Looking for episodes… %1%</source>
        <translation>正在查找事件… %1%</translation>
    </message>
    <message>
        <source>Rebuilt from the cluster&apos;s offsets log; complete since %1.</source>
        <translation>根据集群的位移日志重建；自 %1 起完整。</translation>
    </message>
    <message>
        <source>The stored history could not be read. %1</source>
        <translation>无法读取已保存的历史。%1</translation>
    </message>
    <message>
        <source>The offsets log is not being read.</source>
        <translation>当前未读取位移日志。</translation>
    </message>
    <message>
        <source>This profile does not load the past of all groups.</source>
        <translation>此连接配置未启用“加载所有消费者组的历史”。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>two sentences</comment>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>Read it</source>
        <translation>读取</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Load since %1: about %2</source>
        <translation>加载 %1 以来的历史：约 %2</translation>
    </message>
    <message>
        <source>Some episodes may be missing.</source>
        <translation>可能缺少部分事件。</translation>
    </message>
    <message>
        <source>Every episode since %1 is known.</source>
        <translation>%1 以来的事件都已掌握。</translation>
    </message>
    <message>
        <source>Earlier times were left out, to spare the brokers.</source>
        <translation>为减轻 Broker 的负担，未加载更早的时段。</translation>
    </message>
</context>
<context>
    <name>TimelineReport</name>
    <message>
        <source>From %1 to %2 UTC. Groups: %3, incidents: %4, episodes: %5.</source>
        <translation>%1 至 %2（UTC）。消费者组：%3，故障：%4，事件：%5。</translation>
    </message>
    <message>
        <source>The record of this time is not complete.</source>
        <translation>这段时间的历史记录不完整。</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>至少 %1</translation>
    </message>
    <message>
        <source>Incident</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>Began</source>
        <translation>开始时间</translation>
    </message>
    <message>
        <source>Lasted</source>
        <translation>持续时间</translation>
    </message>
    <message>
        <source>Inferred cause</source>
        <translation>推断的原因</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>经过</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Peak lag</source>
        <translation>积压峰值</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>依据</translation>
    </message>
    <message>
        <source>Incidents</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>Episodes</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>When</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>消费者组</translation>
    </message>
    <message>
        <source>Incident %1: the lag of %2</source>
        <translation>故障 %1：%2 的积压</translation>
    </message>
    <message>
        <source>What happened on %1</source>
        <translation>%1 上发生了什么</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>Lag</source>
        <translation>积压</translation>
    </message>
    <message>
        <source>To</source>
        <translation>到</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Alerts</source>
        <translation>告警</translation>
    </message>
    <message>
        <source>Alert</source>
        <translation>告警</translation>
    </message>
    <message>
        <source>Changes made from this machine</source>
        <translation>本机所做的更改</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>%1 (not known to be complete)</source>
        <translation>%1（不确定是否已完成）</translation>
    </message>
    <message>
        <source>Episodes before %1 may be missing.</source>
        <translation>%1 之前的事件可能有缺失。</translation>
    </message>
</context>
<context>
    <name>TimelineText</name>
    <message>
        <source>broker %1</source>
        <translation>Broker %1</translation>
    </message>
    <message>
        <source>topic %1</source>
        <translation>主题 %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln rebalances: %1.</source>
        <translation>
            <numerusform>%Ln 次再平衡：%1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Commits went back by %1 offsets.</source>
        <translation>已提交位移回退了 %1。</translation>
    </message>
    <message>
        <source>Commits jumped ahead by %1 offsets while the group was stopped.</source>
        <translation>消费者组停止期间，已提交位移前跳了 %1。</translation>
    </message>
    <message>
        <source>Some commits went back by %1 offsets, and others jumped ahead by %2.</source>
        <translation>部分已提交位移回退了 %1，另一些前跳了 %2。</translation>
    </message>
    <message>
        <source>Broker %1 did not answer for %2.</source>
        <translation>Broker %1 有 %2没有响应。</translation>
    </message>
    <message>
        <source>Input to %1 rose from %2 to %3, for %4.</source>
        <translation>%1 的写入速率从 %2 升至 %3，持续 %4。</translation>
    </message>
    <message>
        <source>Nothing was written to %1 for %2, after steady input.</source>
        <translation>%1 此前写入稳定，之后有 %2没有任何写入。</translation>
    </message>
    <message>
        <source>%1 groups</source>
        <translation>%1 个消费者组</translation>
    </message>
    <message>
        <source>Probably a deploy: all %1 members of %2 were replaced in turn.</source>
        <translation>可能是一次发布：%2 的全部 %1 个成员被依次替换。</translation>
    </message>
    <message>
        <source>Probably the host %1: its members in %2 left or stalled together.</source>
        <translation>可能是主机 %1 的问题：该主机上属于 %2 的成员同时离开或卡住。</translation>
    </message>
    <message>
        <source>Probably a burst, which %1 could not keep up with. %2</source>
        <translation>可能是一次写入突增，%1 没能跟上。%2</translation>
    </message>
    <message>
        <source>A transaction on %1 held back %2. %3</source>
        <translation>%1 上的一个事务阻塞了 %2。%3</translation>
    </message>
    <message>
        <source>Probably a bad record: %1 rested at offset %2 of %3, while one owner after another tried it.</source>
        <translation>可能是一条异常消息：%1 停在 %3 的位移 %2，先后多个持有者都未能处理。</translation>
    </message>
    <message>
        <source>Probably a bad record: %1 rested at offset %2 of %3, while its owner stayed in the group.</source>
        <translation>可能是一条异常消息：%1 停在 %3 的位移 %2，而分区持有者一直在组内。</translation>
    </message>
    <message>
        <source>Probably a reset of %1. %2</source>
        <translation>可能是 %1 的位移被重置。%2</translation>
    </message>
    <message>
        <source>The cause is unknown. %1: %2</source>
        <translation>原因未知。%1：%2</translation>
    </message>
    <message>
        <source>%1 %2 was up to %3 behind.</source>
        <translation>%1%2 最多落后 %3。</translation>
    </message>
    <message>
        <source>Rebalances</source>
        <translation>再平衡</translation>
    </message>
    <message>
        <source>Commits went back</source>
        <translation>位移回退</translation>
    </message>
    <message>
        <source>Commits jumped ahead</source>
        <translation>位移前跳</translation>
    </message>
    <message>
        <source>Broker %1 away</source>
        <translation>Broker %1 失联</translation>
    </message>
    <message>
        <source>Input ×%1</source>
        <translation>写入 ×%1</translation>
    </message>
    <message>
        <source>No input</source>
        <translation>无写入</translation>
    </message>
    <message>
        <source>%1 behind</source>
        <translation>落后 %1</translation>
    </message>
    <message>
        <source>Stalled on %1</source>
        <translation>卡在 %1</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>Since %1</source>
        <translation>自 %1 起</translation>
    </message>
    <message>
        <source>%1 to at least %2</source>
        <translation>%1 起，至少持续到 %2</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>A deploy of %1</source>
        <translation>%1 发布</translation>
    </message>
    <message>
        <source>Trouble on host %1</source>
        <translation>主机 %1 出现问题</translation>
    </message>
    <message>
        <source>Broker %1 went away</source>
        <translation>Broker %1 失联</translation>
    </message>
    <message>
        <source>A burst on %1</source>
        <translation>%1 写入突增</translation>
    </message>
    <message>
        <source>A transaction blocked %1</source>
        <translation>事务阻塞了 %1</translation>
    </message>
    <message>
        <source>One record stopped %1</source>
        <translation>一条消息卡住了 %1</translation>
    </message>
    <message>
        <source>A reset of %1</source>
        <translation>%1 位移重置</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Reading the cluster&apos;s offsets log… %1%</source>
        <translation>正在读取集群的位移日志… %1%</translation>
    </message>
    <message>
        <source>Rebuilding past lag… %1%</source>
        <translation>正在重建历史积压… %1%</translation>
    </message>
    <message>
        <source>Probably broker %1: it did not answer, and the trouble of %2 began then, on partitions or groups that it served.</source>
        <translation>可能是 Broker %1：它没有响应，而 %2 的问题正是那时在它负责的分区或消费者组上开始的。</translation>
    </message>
</context>
<context>
    <name>TlsSettings</name>
    <message>
        <source>%1 holds no certificate.</source>
        <translation>%1 中没有证书。</translation>
    </message>
    <message>
        <source>No certificate belongs to the client&apos;s key, in %1.</source>
        <translation>%1 中没有与客户端私钥配对的证书。</translation>
    </message>
</context>
<context>
    <name>TokenSource</name>
    <message>
        <source>The token, or what it is made from, has expired.</source>
        <translation>令牌或用于生成令牌的凭据已过期。</translation>
    </message>
    <message>
        <source>The AWS region is not known. Give it in the profile, or as AWS_REGION.</source>
        <translation>AWS 区域未知。请在连接配置中填写，或设置 AWS_REGION。</translation>
    </message>
</context>
<context>
    <name>TopicNames</name>
    <message>
        <source>deleted topic %1</source>
        <translation>已删除的主题 %1</translation>
    </message>
</context>
<context>
    <name>TopologyScene</name>
    <message>
        <source>source topic</source>
        <translation>源主题</translation>
    </message>
    <message>
        <source>lag %1</source>
        <translation>积压 %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Changelog: %1</source>
        <translation>Changelog：%1</translation>
    </message>
    <message>
        <source>no task runs</source>
        <translation>没有任务在运行</translation>
    </message>
    <message numerus="yes">
        <source>%Ln tasks</source>
        <translation>
            <numerusform>%Ln 个任务</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln stores</source>
        <translation>
            <numerusform>%Ln 个状态存储</numerusform>
        </translation>
    </message>
    <message>
        <source>Subtopology %1</source>
        <translation>子拓扑 %1</translation>
    </message>
</context>
<context>
    <name>TransactionText</name>
    <message>
        <source>producer %1</source>
        <translation>生产者 %1</translation>
    </message>
    <message>
        <source>owner unknown</source>
        <translation>所属生产者未知</translation>
    </message>
    <message>
        <source>Whose transaction it is cannot be seen without the Read right on the topic.</source>
        <translation>没有该主题的 Read 权限，无法查看事务属于哪个生产者。</translation>
    </message>
    <message>
        <source>Whose transaction it is could not be read.</source>
        <translation>未能查到事务属于哪个生产者。</translation>
    </message>
    <message>
        <source>It belongs to producer %1, whose transactional id is unknown. Seeing that takes Kafka 3.0 and the Describe right on the id.</source>
        <translation>该事务属于生产者 %1，其事务 ID 未知。查看事务 ID 需要 Kafka 3.0 及以上版本，以及该 ID 的 Describe 权限。</translation>
    </message>
    <message>
        <source>It belongs to %1 (producer %2), whose coordinator has no open transaction on this partition.</source>
        <translation>该事务属于 %1（生产者 %2），但其协调器在此分区上没有未结束的事务。</translation>
    </message>
    <message>
        <source>It belongs to %1 (producer %2), began %3 ago, and times out in %4.</source>
        <translation>该事务属于 %1（生产者 %2），开始于 %3前，将在 %4后超时。</translation>
    </message>
    <message>
        <source>It belongs to %1 (producer %2), began %3 ago, and was due to time out %4 ago.</source>
        <translation>该事务属于 %1（生产者 %2），开始于 %3前，本应在 %4前超时。</translation>
    </message>
    <message>
        <source>It has outlived transaction.max.timeout.ms (%1), so it is hanging. Look at it with kafka-transactions.sh find-hanging.</source>
        <translation>该事务已超过 transaction.max.timeout.ms（%1），属于悬挂事务。请用 kafka-transactions.sh find-hanging 排查。</translation>
    </message>
</context>
<context>
    <name>TypedTimes</name>
    <message>
        <source>&quot;%1&quot; is not a time. Write the year first, as in 2027-01-15 03:12 or 2027-01-15T03:12:00+01:00.</source>
        <translation>“%1”不是有效的时间。请把年份写在最前，例如 2027-01-15 03:12 或 2027-01-15T03:12:00+01:00。</translation>
    </message>
    <message>
        <source>%1 came twice, when the clocks went back. Add its offset, as in +01:00.</source>
        <translation>因时钟回拨，%1 出现过两次。请加上时区偏移，例如 +01:00。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a duration. Write it as 90m, 1h 30m, 2 days or PT1H30M.</source>
        <translation>“%1”不是有效的时长。请写作 90m、1h 30m、2 days 或 PT1H30M。</translation>
    </message>
</context>
<context>
    <name>VerdictText</name>
    <message>
        <source>Lag not known</source>
        <translation>积压未知</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>无法读取</translation>
    </message>
    <message>
        <source>Not a consumer group</source>
        <translation>不是消费者组</translation>
    </message>
    <message>
        <source>Losing data</source>
        <translation>正在丢失数据</translation>
    </message>
    <message>
        <source>Rebalance loop</source>
        <translation>反复再平衡</translation>
    </message>
    <message>
        <source>Stalled on %1</source>
        <translation>卡在 %1</translation>
    </message>
    <message>
        <source>Blocked: transaction</source>
        <translation>被事务阻塞</translation>
    </message>
    <message>
        <source>Not committing</source>
        <translation>未提交位移</translation>
    </message>
    <message>
        <source>Nobody reads %1</source>
        <translation>%1 无人消费</translation>
    </message>
    <message>
        <source>Stopped %1 ago</source>
        <translation>%1前停止</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>Falling behind</source>
        <translation>持续落后</translation>
    </message>
    <message>
        <source>Behind</source>
        <translation>落后</translation>
    </message>
    <message>
        <source>Catching up</source>
        <translation>正在追赶</translation>
    </message>
    <message>
        <source>Commit past the log end</source>
        <translation>位移超出日志末端</translation>
    </message>
    <message>
        <source>Partly unreadable</source>
        <translation>部分无法读取</translation>
    </message>
    <message>
        <source>Members unknown</source>
        <translation>成员未知</translation>
    </message>
    <message>
        <source>Rebalancing</source>
        <translation>再平衡中</translation>
    </message>
    <message>
        <source>Between runs</source>
        <translation>运行间歇</translation>
    </message>
    <message>
        <source>No members</source>
        <translation>没有成员</translation>
    </message>
    <message>
        <source>No new commits</source>
        <translation>无新提交</translation>
    </message>
    <message>
        <source>No commits yet</source>
        <translation>尚无提交</translation>
    </message>
    <message>
        <source>Lag partly unknown</source>
        <translation>部分积压未知</translation>
    </message>
    <message>
        <source>One offset left</source>
        <translation>还剩一个位移</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>Committing without members</source>
        <translation>无成员但在提交</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>检查中</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>two sentences</comment>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>The oldest record has waited %1, on %2</source>
        <translation>%2 上最早的消息已等待 %1</translation>
    </message>
    <message>
        <source>Its commits cannot be read: %1</source>
        <translation>无法读取该组的已提交位移：%1</translation>
    </message>
    <message>
        <source>None of its partitions can be read: %1.</source>
        <translation>该组的所有分区都无法读取：%1。</translation>
    </message>
    <message>
        <source>Retention keeps passing the commit: %1 offsets went unread on %2.</source>
        <translation>过期清理不断越过已提交位移：%2 上有 %1 个位移未消费就被删除了。</translation>
    </message>
    <message>
        <source>Retention has passed a commit %1 times lately, and the group is still behind on %2.</source>
        <translation>过期清理最近已 %1 次越过已提交位移，消费者组在 %2 上仍然落后。</translation>
    </message>
    <message>
        <source>The group has been rebalancing for %1 of the last %2.</source>
        <translation>最近 %2里，消费者组有 %1处于再平衡中。</translation>
    </message>
    <message>
        <source>%1 has left and returned %2 times in %3.</source>
        <translation>%1 在 %3内退出又加入了 %2 次。</translation>
    </message>
    <message>
        <source>%1 has not moved from offset %2 for %3 while %4 holds it.</source>
        <translation>%1 由 %4 持有，已在位移 %2 停留了 %3。</translation>
    </message>
    <message>
        <source>%1 has not moved from offset %2 for %3.</source>
        <translation>%1 停在位移 %2 已有 %3。</translation>
    </message>
    <message>
        <source>A producer&apos;s open transaction has held back %1 offsets for %2 on %3.</source>
        <translation>生产者未结束的事务在 %3 上阻塞了 %1 个位移，已持续 %2。</translation>
    </message>
    <message>
        <source>%1 has received records for %2, and %3 has committed nothing on it.</source>
        <translation>%1 持续有消息写入已达 %2，而 %3 从未提交过该分区的位移。</translation>
    </message>
    <message>
        <source>%1 has had no owner for %2, and %3 offsets are waiting there.</source>
        <translation>%1 已有 %2无人持有，有 %3 个位移待消费。</translation>
    </message>
    <message>
        <source>It has no members and no new commits, and %1 offsets are waiting, the oldest on %2.</source>
        <translation>该组没有成员，也没有新的提交；有 %1 个位移待消费，最早的在 %2 上。</translation>
    </message>
    <message>
        <source>It has no new commits, and %1 offsets are waiting, the oldest on %2.</source>
        <translation>该组没有新的提交；有 %1 个位移待消费，最早的在 %2 上。</translation>
    </message>
    <message>
        <source>the group</source>
        <translation>消费者组</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>%1; at this rate the backlog is gone in %2.</source>
        <translation>%1；照此速率，%2后可追平。</translation>
    </message>
    <message>
        <source>The commit on %1 is %2 ahead of the log end, so a consumer would have to reset it.</source>
        <translation>%1 的已提交位移比日志末端超前 %2，消费者将不得不重置位移。</translation>
    </message>
    <message>
        <source>%1 cannot be read, among them %2: %3.</source>
        <translation>%1无法读取，其中包括 %2：%3。</translation>
    </message>
    <message>
        <source>Its members cannot be read: %1</source>
        <translation>无法读取该组的成员：%1</translation>
    </message>
    <message>
        <source>%1 has records waiting, and no owner yet.</source>
        <translation>%1 有消息待消费，但尚无持有者。</translation>
    </message>
    <message>
        <source>There are records and no commit yet on %1.</source>
        <translation>%1 上有消息，但尚未提交过位移。</translation>
    </message>
    <message>
        <source>One offset is left on %1, which may be a transaction&apos;s marker.</source>
        <translation>%1 上还剩一个位移，可能是事务标记。</translation>
    </message>
    <message>
        <source>Records are waiting behind an open transaction on %1.</source>
        <translation>%1 上有消息被未结束的事务阻塞。</translation>
    </message>
    <message>
        <source>Records are waiting on %1, and it is not known yet since when.</source>
        <translation>%1 上有消息待消费，尚不清楚已等待多久。</translation>
    </message>
    <message>
        <source>The oldest record has waited %1, on %2. The next commit will show whether the group keeps up.</source>
        <translation>%2 上最早的消息已等待 %1。下一次提交后才能判断消费者组是否跟得上。</translation>
    </message>
    <message>
        <source>Records are waiting, and it is not known yet whether anything commits for the group.</source>
        <translation>有消息待消费，尚不清楚是否有程序在为该组提交位移。</translation>
    </message>
    <message>
        <source>No member holds one of its topics, and what they subscribe to is still being read.</source>
        <translation>该组的某个主题没有成员持有，成员的订阅情况仍在读取中。</translation>
    </message>
    <message>
        <source>Where the log of %1 ended at this time is no longer known.</source>
        <translation>已无法得知 %1 当时的日志末端位移。</translation>
    </message>
    <message>
        <source>%1 has records and no commit, and none has been written to it while it was watched.</source>
        <translation>%1 有消息但没有已提交位移，监控期间也没有新的写入。</translation>
    </message>
    <message>
        <source>The last offset of %1 has not been read. It is taken for a transaction&apos;s marker.</source>
        <translation>%1 的最后一个位移未被消费，视为事务标记。</translation>
    </message>
    <message>
        <source>No owner gets past offset %1 of %2, so look at the records from there on.</source>
        <translation>历任持有者都卡在 %2 的位移 %1，请查看从该位移起的消息。</translation>
    </message>
    <message>
        <source>Its owner has restarted or changed %1 times since, so look at the records from there on.</source>
        <translation>此后该分区的持有者已重启或更换 %1 次，请查看从该位移起的消息。</translation>
    </message>
    <message>
        <source>Its owner has restarted or changed %1 times since.</source>
        <translation>此后该分区的持有者已重启或更换 %1 次。</translation>
    </message>
    <message>
        <source>A member subscribes to the topic, but the assignment leaves it out.</source>
        <translation>有成员订阅了该主题，但分配结果遗漏了它。</translation>
    </message>
    <message>
        <source>%1 is working through %2, and %3 waits its turn.</source>
        <translation>%1 正在处理 %2 的积压，%3 在排队等候。</translation>
    </message>
    <message>
        <source>How often it commits is still being learnt.</source>
        <translation>仍在统计该组的提交频率。</translation>
    </message>
    <message>
        <source>How long its transactions usually last is not known yet.</source>
        <translation>尚不清楚其事务通常持续多久。</translation>
    </message>
    <message>
        <source>It may be new, and clients look for new partitions only every 5 minutes (metadata.max.age.ms).</source>
        <translation>该分区可能是新增的，而客户端每 5 分钟才会检查一次新分区（metadata.max.age.ms）。</translation>
    </message>
    <message>
        <source>No commit for %1 on %2, though records are waiting. How often the group usually commits is not known yet.</source>
        <translation>%2 上有消息待消费，但已有 %1没有提交。尚不清楚该组通常的提交频率。</translation>
    </message>
    <message>
        <source>Not acknowledging</source>
        <translation>未确认消息</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>未就绪</translation>
    </message>
    <message>
        <source>Nothing acknowledged yet</source>
        <translation>尚无确认</translation>
    </message>
    <message>
        <source>Its start offsets cannot be read: %1</source>
        <translation>无法读取该组的起始位移：%1</translation>
    </message>
    <message>
        <source>The record at offset %2 of %1 has held the start offset back for %3, while at least %4 later ones are done.</source>
        <translation>%1 上位移 %2 处的消息已使起始位移卡住 %3，而其后至少有 %4 条已处理完。</translation>
    </message>
    <message>
        <source>No worker has finished a record of %1 in %3. Its start offset is %2, and its lag %4.</source>
        <translation>%3内没有消费者处理完 %1 的任何消息。该分区的起始位移为 %2，积压为 %4。</translation>
    </message>
    <message>
        <source>%1 has received records for %2, and no worker has acknowledged one.</source>
        <translation>%1 持续有消息写入已达 %2，但没有消费者确认过任何一条。</translation>
    </message>
    <message>
        <source>It has no workers, and %1 records are waiting, the oldest on %2.</source>
        <translation>该组没有消费者，有 %1 条消息待消费，最早的在 %2 上。</translation>
    </message>
    <message>
        <source>It has no workers, and records are waiting, the oldest on %1.</source>
        <translation>该组没有消费者，有消息待消费，最早的在 %1 上。</translation>
    </message>
    <message>
        <source>%1 has records, and none has been acknowledged yet.</source>
        <translation>%1 有消息，但尚无一条被确认。</translation>
    </message>
    <message>
        <source>The oldest record has waited %1, on %2.</source>
        <translation>%2 上最早的消息已等待 %1。</translation>
    </message>
    <message>
        <source>Records are waiting, and it is not known yet since when it has had no workers.</source>
        <translation>有消息待消费，尚不清楚该组从何时起没有消费者。</translation>
    </message>
    <message>
        <source>The broker has not given the lag of %1. It does so from Kafka 4.2 on.</source>
        <translation>Broker 未提供 %1 的积压。Kafka 4.2 起才提供此数据。</translation>
    </message>
    <message>
        <source>Its members are no consumers, but the workers of Kafka Connect or the like. It keeps no offsets that Groupscope can read.</source>
        <translation>该组的成员不是消费者，而是 Kafka Connect 等的 Worker。该组没有 Groupscope 能读取的位移。</translation>
    </message>
    <message>
        <source>It has not been ready for %1, so no task runs. A source topic may be missing, or an internal topic could not be created.</source>
        <translation>该组已有 %1未就绪，因此没有任务在运行。可能缺少某个源主题，或某个内部主题未能创建。</translation>
    </message>
    <message>
        <source>It is waiting for the topics of its topology.</source>
        <translation>该组正在等待其拓扑所需的主题。</translation>
    </message>
    <message>
        <source>That is a thread of the instance %1 on %2.</source>
        <translation>该成员是 %2 上实例 %1 的一个线程。</translation>
    </message>
    <message>
        <source>%1 (assigned to %2)</source>
        <translation>%1（分配给 %2）</translation>
    </message>
    <message>
        <source>%1; %2 reads %3/s while %4/s arrive.</source>
        <translation>%1；%2 每秒消费 %3，而每秒写入 %4。</translation>
    </message>
    <message>
        <source>Each owner of %1 is gone before its first commit.</source>
        <translation>%1 的每个持有者都在首次提交前就退出了。</translation>
    </message>
    <message>
        <source>So far, this rests only on the records&apos; own timestamps.</source>
        <translation>目前这一结论仅依据消息自带的时间戳。</translation>
    </message>
    <message>
        <source>Perhaps the client has handled it, and commits one offset too few.</source>
        <translation>客户端也许已经处理了它，只是提交的位移少了 1。</translation>
    </message>
</context>
<context>
    <name>WaitConditions</name>
    <message>
        <source>It has not been read for %1.</source>
        <translation>已有 %1未能读取该组。</translation>
    </message>
    <message>
        <source>Its state is %1, not %2.</source>
        <translation>状态为 %1，而不是 %2。</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Its lag is unknown, since it has no commits.</source>
        <translation>没有已提交位移，因此积压未知。</translation>
    </message>
    <message>
        <source>Its lag is %1, above %2.</source>
        <translation>积压为 %1，超过 %2。</translation>
    </message>
    <message>
        <source>Its lag on %1 is unknown: %2.</source>
        <translation>%1 上的积压未知：%2。</translation>
    </message>
    <message>
        <source>One offset is left on %1, which is not known to be a transaction&apos;s marker.</source>
        <translation>%1 上还剩一个位移，无法确认它是事务标记。</translation>
    </message>
    <message>
        <source>Its lag is %1.</source>
        <translation>积压为 %1。</translation>
    </message>
    <message>
        <source>Its time lag on %1 is %2, above %3.</source>
        <translation>%1 上的时间延迟为 %2，超过 %3。</translation>
    </message>
    <message>
        <source>Its time lag on %1 is not known yet.</source>
        <translation>%1 上的时间延迟尚不清楚。</translation>
    </message>
</context>
<context>
    <name>Wallboard</name>
    <message>
        <source>Connecting…</source>
        <translation>正在连接…</translation>
    </message>
    <message>
        <source>%1 of %2 brokers answer</source>
        <translation>%2 个 Broker 中有 %1 个响应</translation>
    </message>
    <message>
        <source>%1 offline</source>
        <translation>%1离线</translation>
    </message>
    <message>
        <source>%1 under-replicated</source>
        <translation>%1副本不足</translation>
    </message>
    <message>
        <source>No data for %1</source>
        <translation>已有 %1没有数据</translation>
    </message>
    <message>
        <source>When last read: %1</source>
        <translation>上次读取时：%1</translation>
    </message>
    <message>
        <source>lag %1</source>
        <translation>积压 %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln rebalances</source>
        <translation>
            <numerusform>%Ln 次再平衡</numerusform>
        </translation>
    </message>
    <message>
        <source>No such group</source>
        <translation>消费者组不存在</translation>
    </message>
    <message>
        <source>No data</source>
        <translation>无数据</translation>
    </message>
    <message>
        <source>It cannot be read. %1</source>
        <translation>无法读取。%1</translation>
    </message>
    <message>
        <source>caught up in %1</source>
        <translation>%1后追平</translation>
    </message>
</context>
<context>
    <name>WatchConfig</name>
    <message>
        <source>Run it with: groupscope-cli watch --config FILE</source>
        <translation>运行方式：groupscope-cli watch --config 文件</translation>
    </message>
    <message>
        <source>No secret is in this file. Set these environment variables:</source>
        <translation>此文件不含凭据。请设置以下环境变量：</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>无法读取 %1：%2。</translation>
    </message>
    <message>
        <source>%1 is larger than 1 MB.</source>
        <translation>%1 大于 1 MB。</translation>
    </message>
    <message>
        <source>This is not TOML. %1.</source>
        <translation>这不是有效的 TOML。%1。</translation>
    </message>
</context>
<context>
    <name>WatchForms</name>
    <message>
        <source>Groups</source>
        <translation>消费者组</translation>
    </message>
    <message>
        <source>Pin to the wallboard</source>
        <translation>固定到监控大屏</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>A name, or a pattern such as billing-*</source>
        <translation>名称，或 billing-* 这样的通配符</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>集群</translation>
    </message>
    <message>
        <source>Give a group&apos;s name, or * for all.</source>
        <translation>请填写消费者组名称，或用 * 表示全部。</translation>
    </message>
    <message>
        <source>As usual</source>
        <translation>普通消费者组</translation>
    </message>
    <message>
        <source>A batch job</source>
        <translation>批处理作业</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>忽略</translation>
    </message>
    <message>
        <source>Treat as</source>
        <translation>视为</translation>
    </message>
    <message>
        <source>A batch job may stop, and start with a backlog. An ignored group never needs attention, and raises no alert.</source>
        <translation>批处理作业允许停止，也允许启动时带有积压。被忽略的消费者组不会列为“需要关注”，也不会告警。</translation>
    </message>
    <message>
        <source>Stalled or stopped after</source>
        <translation>多久后判为卡住或停止</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>learnt from its commits</source>
        <translation>根据提交频率推算</translation>
    </message>
    <message>
        <source>the usual %1</source>
        <translation>默认（%1）</translation>
    </message>
    <message>
        <source>Alert rule</source>
        <translation>告警规则</translation>
    </message>
    <message>
        <source>The pinned groups, unless you give a name or a pattern</source>
        <translation>不填名称或通配符，则适用于已固定的消费者组</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>诊断结论</translation>
    </message>
    <message>
        <source>Lag above</source>
        <translation>积压超过</translation>
    </message>
    <message>
        <source>Time lag above</source>
        <translation>时间延迟超过</translation>
    </message>
    <message>
        <source>Members below</source>
        <translation>成员少于</translation>
    </message>
    <message>
        <source>When</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source> offsets</source>
        <translation> 个位移</translation>
    </message>
    <message>
        <source> members</source>
        <translation> 个成员</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%2 上的 %1</translation>
    </message>
    <message>
        <source>as usual</source>
        <translation>普通消费者组</translation>
    </message>
    <message>
        <source>a batch job</source>
        <translation>批处理作业</translation>
    </message>
    <message>
        <source>ignored</source>
        <translation>已忽略</translation>
    </message>
    <message>
        <source>stalled after %1</source>
        <translation>%1后判为卡住</translation>
    </message>
    <message>
        <source>behind from %1</source>
        <translation>延迟超过 %1判为落后</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Thresholds for a group</source>
        <translation>消费者组的阈值</translation>
    </message>
    <message>
        <source>Behind when time lag exceeds</source>
        <translation>时间延迟超过多久判为落后</translation>
    </message>
    <message>
        <source>For at least</source>
        <translation>至少持续</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>隐患</translation>
    </message>
    <message>
        <source>0 s, so alert at once</source>
        <translation>0 秒，立即告警</translation>
    </message>
</context>
<context>
    <name>WatchOptions</name>
    <message>
        <source>Raises alerts, keeps history and serves metrics, until it is stopped. Each notice is a line of JSON, and is also posted to GROUPSCOPE_WEBHOOK if that is set.</source>
        <translation>持续运行直到被停止：发出告警、保存历史并提供指标。每条通知输出为一行 JSON；若设置了 GROUPSCOPE_WEBHOOK，也会发送到该地址。</translation>
    </message>
    <message>
        <source>Watch the clusters of this file. SIGHUP reads it again.</source>
        <translation>监控此文件中的集群。收到 SIGHUP 时重新读取。</translation>
    </message>
    <message>
        <source>file</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Only check the configuration.</source>
        <translation>只检查配置。</translation>
    </message>
    <message>
        <source>Alert only on the groups that match this name, in which * is any text; may be repeated.</source>
        <translation>只对匹配此名称的消费者组告警，* 代表任意文本；可重复指定。</translation>
    </message>
    <message>
        <source>pattern</source>
        <translation>通配符</translation>
    </message>
    <message>
        <source>Serve /metrics and /healthz; a bare port is on loopback.</source>
        <translation>提供 /metrics 和 /healthz；只给端口时仅监听本机。</translation>
    </message>
    <message>
        <source>[host:]port</source>
        <translation>[主机:]端口</translation>
    </message>
    <message>
        <source>Leave out the series of single partitions.</source>
        <translation>不输出分区级别的指标。</translation>
    </message>
    <message>
        <source>Waits until groups meet the conditions, or without any until they have read everything. Exits with 4 at the limit.</source>
        <translation>等待消费者组满足条件；未指定条件时，等到消息全部消费完。超时则以退出码 4 退出。</translation>
    </message>
    <message>
        <source>The group; may be repeated.</source>
        <translation>消费者组；可重复指定。</translation>
    </message>
    <message>
        <source>id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>The lag of each group is at most this.</source>
        <translation>每个消费者组的积压不超过此值。</translation>
    </message>
    <message>
        <source>offsets</source>
        <translation>位移数</translation>
    </message>
    <message>
        <source>No record has waited longer, such as 30s.</source>
        <translation>消息的等待时间不超过此值，例如 30s。</translation>
    </message>
    <message>
        <source>duration</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>stable or empty.</source>
        <translation>stable 或 empty。</translation>
    </message>
    <message>
        <source>state</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>The conditions must hold for this long.</source>
        <translation>条件须持续满足的时长。</translation>
    </message>
    <message>
        <source>Give up after this long.</source>
        <translation>超过此时长则放弃等待。</translation>
    </message>
    <message>
        <source>A recording does not change, so it cannot be watched or waited for.</source>
        <translation>录制文件不会变化，因此无法监控或等待。</translation>
    </message>
    <message>
        <source>wait needs --group.</source>
        <translation>wait 需要 --group。</translation>
    </message>
    <message>
        <source>--max-lag takes a whole number from 0.</source>
        <translation>--max-lag 须为不小于 0 的整数。</translation>
    </message>
    <message>
        <source>--state takes stable or empty.</source>
        <translation>--state 只能是 stable 或 empty。</translation>
    </message>
    <message>
        <source>--%1: %2</source>
        <translation>--%1：%2</translation>
    </message>
    <message>
        <source>It cannot be negative.</source>
        <translation>不能为负数。</translation>
    </message>
</context>
<context>
    <name>Watcher</name>
    <message>
        <source>A notice was not delivered, and is tried again. %1</source>
        <translation>有一条通知未送达，将会重试。%1</translation>
    </message>
    <message>
        <source>The history&apos;s folder changes only with a restart.</source>
        <translation>历史文件夹的更改须重启后才生效。</translation>
    </message>
    <message>
        <source>Metrics are at http://%1/metrics</source>
        <translation>指标地址：http://%1/metrics</translation>
    </message>
    <message>
        <source>The configuration has been read again.</source>
        <translation>已重新读取配置。</translation>
    </message>
    <message>
        <source>%1 The old configuration stays in force.</source>
        <translation>%1原配置继续生效。</translation>
    </message>
    <message numerus="yes">
        <source>Watching %1, which has %Ln groups.</source>
        <translation>
            <numerusform>正在监控 %1，其中有 %Ln 个消费者组。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 cannot be read, and is tried again. %2</source>
        <translation>无法读取 %1，将会重试。%2</translation>
    </message>
    <message>
        <source>The files are being written again.</source>
        <translation>文件已恢复写入。</translation>
    </message>
</context>
<context>
    <name>WebhookAccess</name>
    <message>
        <source>A header is a name, a colon and a value, in ASCII and on one line.</source>
        <translation>请求头由名称、冒号和值组成，须为 ASCII 且写在一行内。</translation>
    </message>
    <message>
        <source>A webhook&apos;s address begins with https:// or http://, and has a host and no spaces.</source>
        <translation>Webhook 地址须以 https:// 或 http:// 开头，含有主机名且不含空格。</translation>
    </message>
</context>
<context>
    <name>WhatIfReport</name>
    <message>
        <source>MEMBER</source>
        <translation>成员</translation>
    </message>
    <message>
        <source>NOW</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>THEN</source>
        <translation>调整后</translation>
    </message>
    <message>
        <source>LOAD</source>
        <translation>负载</translation>
    </message>
    <message>
        <source>PARTITIONS</source>
        <translation>分区</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>idle</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>%1 with %2 and %3: %4</source>
        <translation>%1（%2，分配策略 %3）：%4</translation>
    </message>
</context>
<context>
    <name>WhatIfText</name>
    <message>
        <source>About %1 of %2 would move.</source>
        <translation>%2中将有约 %1 个迁移。</translation>
    </message>
    <message>
        <source>%1 of %2 would move.</source>
        <translation>%2中将有 %1 个迁移。</translation>
    </message>
    <message>
        <source>%1 Nobody would read them.</source>
        <translation>%1这些分区将无人消费。</translation>
    </message>
    <message>
        <source>%1 No member would be idle.</source>
        <translation>%1不会有成员空闲。</translation>
    </message>
    <message>
        <source>%1 %2 would be idle.</source>
        <translation>%1将有 %2空闲。</translation>
    </message>
    <message>
        <source>The group has no members to show how its clients assign, so Kafka&apos;s way is assumed.</source>
        <translation>该消费者组没有成员，无法得知其客户端如何分配，因此假定与 Kafka 的实现相同。</translation>
    </message>
    <message>
        <source>These clients have assignors of their own, which may place partitions otherwise than Kafka&apos;s.</source>
        <translation>这些客户端自行实现了分区分配策略，分配结果可能与 Kafka 的实现不同。</translation>
    </message>
    <message>
        <source>Kafka&apos;s %1 does not give the present assignment, so these clients may place partitions otherwise.</source>
        <translation>按 Kafka 的 %1 算不出当前的分配，因此这些客户端的分配结果可能不同。</translation>
    </message>
    <message>
        <source>Kafka&apos;s placement may differ; its balance and number of moves are the same.</source>
        <translation>Kafka 的具体分配可能不同，但均衡程度和迁移数量相同。</translation>
    </message>
    <message>
        <source>Kafka&apos;s placement may differ, and since subscriptions are unequal, so may its balance and number of moves.</source>
        <translation>Kafka 的具体分配可能不同；由于订阅不一致，均衡程度和迁移数量也可能不同。</translation>
    </message>
    <message>
        <source>Static members go first, as with Java clients; librdkafka orders them otherwise.</source>
        <translation>与 Java 客户端一样，静态成员排在前面；librdkafka 的排序有所不同。</translation>
    </message>
    <message>
        <source>Subscriptions are not known from the offsets log, and are assumed to be equal.</source>
        <translation>未能从位移日志得知订阅情况，假定各成员相同。</translation>
    </message>
    <message>
        <source>Added members are taken to sort last; a real one&apos;s place depends on its id.</source>
        <translation>假定新增成员排在最后；实际顺序取决于成员 ID。</translation>
    </message>
    <message>
        <source>This is a share, streams or Connect group, which these assignors do not serve.</source>
        <translation>这是共享组、Streams 组或 Connect 组，这些分区分配策略不适用。</translation>
    </message>
    <message>
        <source>The group is rebalancing and does not show its owners. Try again in a moment.</source>
        <translation>消费者组正在再平衡，暂时无法得知分区的持有者。请稍后再试。</translation>
    </message>
    <message>
        <source>The group&apos;s members cannot be read: %1</source>
        <translation>无法读取消费者组的成员：%1</translation>
    </message>
    <message>
        <source>The group has no partitions to assign.</source>
        <translation>消费者组没有可分配的分区。</translation>
    </message>
    <message>
        <source>The partitions of %1 cannot be read: %2.</source>
        <translation>无法读取 %1 的分区：%2。</translation>
    </message>
    <message>
        <source>What-if goes up to %1 and %2.</source>
        <translation>假设分析最多支持 %1和 %2。</translation>
    </message>
    <message>
        <source>In a topic that grows, each sampled key goes to one partition, and other writes spread evenly.</source>
        <translation>对于增加分区的主题，采样到的每个 Key 各进入一个分区，其余写入均匀分布。</translation>
    </message>
    <message>
        <source>Writes to a topic that grows are assumed to spread evenly, which a hot key would not. Sample the keys to find out.</source>
        <translation>假定主题增加分区后写入均匀分布，但有热点 Key 时并非如此。可对 Key 采样来确认。</translation>
    </message>
    <message>
        <source>Whether it would keep up is not known.</source>
        <translation>无法判断能否跟上写入。</translation>
    </message>
    <message>
        <source>It would never catch up.</source>
        <translation>将永远无法追平。</translation>
    </message>
    <message>
        <source>It would keep up.</source>
        <translation>能跟上写入。</translation>
    </message>
    <message>
        <source>It would catch up within %1.</source>
        <translation>将在 %1内追平。</translation>
    </message>
    <message>
        <source>It would catch up in about %1.</source>
        <translation>将在约 %1后追平。</translation>
    </message>
    <message>
        <source>No number of members or partitions would help: the key %1 is %2% of %3, which is %4, and a member reads %5.</source>
        <translation>增加多少成员或分区都无济于事：Key %1 占 %3 的 %2%，即 %4，而单个成员的消费速率只有 %5。</translation>
    </message>
    <message>
        <source>More members would not help: %1 alone gets %2, and a member reads %3.</source>
        <translation>增加成员无济于事：仅 %1 的写入速率就有 %2，而单个成员的消费速率只有 %3。</translation>
    </message>
    <message>
        <source>%1 The key %2 is %3% of that partition.</source>
        <translation>%1该分区中 Key %2 占 %3%。</translation>
    </message>
    <message>
        <source>%1 is stalled, which no number of members would change.</source>
        <translation>%1 已卡住，增加成员无济于事。</translation>
    </message>
    <message>
        <source>Catch-up cannot be predicted until a member has been seen to commit a few times.</source>
        <translation>需要先观察到某个成员提交几次，才能预测追平用时。</translation>
    </message>
    <message>
        <source>Catch-up cannot be predicted until each partition&apos;s lag and write rate are known.</source>
        <translation>需要先得知每个分区的积压和写入速率，才能预测追平用时。</translation>
    </message>
    <message>
        <source>To catch up within %1, it needs at most %2.</source>
        <translation>要在 %1内追平，最多需要 %2。</translation>
    </message>
    <message>
        <source>To catch up within %1, it needs %2.</source>
        <translation>要在 %1内追平，需要 %2。</translation>
    </message>
    <message>
        <source>With this assignor, no number of members would catch up within %1.</source>
        <translation>使用此分区分配策略，无论多少成员都无法在 %1内追平。</translation>
    </message>
    <message>
        <source>At these rates, retention would delete unread records of %1 in about %2.</source>
        <translation>按当前速率，%1 上尚未消费的消息将在约 %2后开始被过期清理。</translation>
    </message>
    <message>
        <source>A member with a backlog reads %1, and added ones are taken to do the same.</source>
        <translation>有积压时，单个成员的消费速率为 %1；假定新增成员与之相同。</translation>
    </message>
    <message>
        <source>%1 has no records to sample.</source>
        <translation>%1 没有可供采样的消息。</translation>
    </message>
    <message>
        <source>no key</source>
        <translation>无 Key</translation>
    </message>
    <message>
        <source>The top keys in %1 of the newest records of %2: %3.</source>
        <translation>%2 的 %1 条最新消息中最常见的 Key：%3。</translation>
    </message>
    <message>
        <source>No key has even 1% of the %1 newest records of %2.</source>
        <translation>在 %2 的 %1 条最新消息中，没有哪个 Key 占到 1%。</translation>
    </message>
    <message>
        <source>No number of members is quicker than %1, because only one of them can read %2.</source>
        <translation>无论多少成员都至少需要 %1，因为 %2 只能由一个成员消费。</translation>
    </message>
    <message>
        <source>Retention may delete unread records first: the oldest of %1 expire in about %2.</source>
        <translation>未消费的消息可能先被清理：%1 中最早的消息约 %2后过期。</translation>
    </message>
    <message>
        <source>Retention would delete no record before it is read.</source>
        <translation>消息不会在被消费之前过期。</translation>
    </message>
    <message>
        <source>The slowest members have had no lasting backlog, so they may read faster than the %1 that was measured.</source>
        <translation>最慢的成员没有持续积压，因此实际消费能力可能高于测得的 %1。</translation>
    </message>
</context>
<context>
    <name>WriteRequests</name>
    <message>
        <source>The group has active members.</source>
        <translation>消费者组还有活跃成员。</translation>
    </message>
    <message>
        <source>A member still subscribes to the topic.</source>
        <translation>仍有成员订阅该主题。</translation>
    </message>
    <message>
        <source>Your login has no %1 right on the group.</source>
        <translation>你的账号没有该消费者组的 %1 权限。</translation>
    </message>
    <message>
        <source>Your login has no %1 right on the topic.</source>
        <translation>你的账号没有该主题的 %1 权限。</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
</context>
<context>
    <name>groupscope::AddStepDialog</name>
    <message>
        <source>Add a step</source>
        <translation>添加步骤</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>The step replays what you did since the last one, up to the place of the slider.</source>
        <translation>这一步会重放从上一步结束到滑块当前位置之间的操作。</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>What the class should watch</source>
        <translation>希望学员留意什么</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Optional; shown at the end, and may hold figures such as {lag}</source>
        <translation>可选；在步骤结束时显示，可包含 {lag} 等数据</translation>
    </message>
    <message>
        <source>A new lesson</source>
        <translation>新课程</translation>
    </message>
    <message>
        <source>Add it to</source>
        <translation>添加到</translation>
    </message>
    <message>
        <source>Title of the new lesson</source>
        <translation>新课程的标题</translation>
    </message>
    <message>
        <source>The step needs a caption.</source>
        <translation>请填写这一步的说明。</translation>
    </message>
    <message>
        <source>The new lesson needs a title.</source>
        <translation>请填写新课程的标题。</translation>
    </message>
</context>
<context>
    <name>groupscope::AlertModel</name>
    <message>
        <source>Fired</source>
        <translation>触发时间</translation>
    </message>
    <message>
        <source>Lasted</source>
        <translation>持续时间</translation>
    </message>
    <message>
        <source>snoozed</source>
        <translation>已静默</translation>
    </message>
    <message>
        <source>firing</source>
        <translation>告警中</translation>
    </message>
    <message>
        <source>Notice</source>
        <translation>通知</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>delivered</source>
        <translation>已送达</translation>
    </message>
    <message>
        <source>not sent</source>
        <translation>未发送</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>集群</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>消费者组</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>It waits for: %1</source>
        <translation>正在等待发送到：%1</translation>
    </message>
</context>
<context>
    <name>groupscope::AlertService</name>
    <message>
        <source>The oldest notices were given up, since the log holds only %1 alerts.</source>
        <translation>告警记录只能容纳 %1 条，因此已丢弃最早的通知。</translation>
    </message>
    <message>
        <source>A notice was not delivered at %1. %2</source>
        <translation>%1 有通知未送达。%2</translation>
    </message>
    <message>
        <source>No notice is waiting now.</source>
        <translation>目前没有等待发送的通知。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln notices wait, and are tried again.</source>
        <translation>
            <numerusform>%Ln 条通知待发送，将会重试。</numerusform>
        </translation>
    </message>
    <message>
        <source>The address of %1 is not in a keychain, so no notice goes there. Enter it again under Alerts.</source>
        <translation>密钥环中没有 %1 的地址，因此无法向其发送通知。请在“告警”中重新输入。</translation>
    </message>
    <message>
        <source>There is no keychain, so the address of %1 is kept only until Groupscope ends.</source>
        <translation>没有密钥环，因此 %1 的地址只保留到 Groupscope 退出。</translation>
    </message>
</context>
<context>
    <name>groupscope::AlertsDialog</name>
    <message>
        <source>Alerts</source>
        <translation>告警</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>Pins</source>
        <translation>固定项</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Thresholds</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>Delivery</source>
        <translation>通知方式</translation>
    </message>
    <message>
        <source>Groups to ignore, batch jobs, and groups with thresholds of their own, on every cluster.</source>
        <translation>在此设置要忽略的消费者组、批处理作业和单独的阈值，对所有集群生效。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>知道了</translation>
    </message>
    <message>
        <source>Past alerts</source>
        <translation>历史告警</translation>
    </message>
    <message>
        <source>No alert has fired</source>
        <translation>还没有触发过告警</translation>
    </message>
    <message>
        <source>Pin a group, and the rules apply to it.</source>
        <translation>固定一个消费者组后，规则就会对它生效。</translation>
    </message>
    <message>
        <source>Snooze for an hour</source>
        <translation>静默一小时</translation>
    </message>
    <message>
        <source>Snooze for 12 hours</source>
        <translation>静默 12 小时</translation>
    </message>
    <message>
        <source>End the snooze</source>
        <translation>取消静默</translation>
    </message>
    <message>
        <source>Snooze all for an hour</source>
        <translation>全部静默一小时</translation>
    </message>
    <message>
        <source>A group&apos;s name opens it at that moment. A row&apos;s menu snoozes it.</source>
        <translation>点击消费者组名称可查看它在告警时的状况。在行的右键菜单中可静默告警。</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>暂无</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>添加…</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>编辑…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>On</source>
        <translation>开</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>Send a test</source>
        <translation>发送测试通知</translation>
    </message>
    <message>
        <source>Sending…</source>
        <translation>正在发送…</translation>
    </message>
    <message>
        <source>Delivered.</source>
        <translation>已送达。</translation>
    </message>
    <message>
        <source>Desktop notifications</source>
        <translation>桌面通知</translation>
    </message>
    <message>
        <source>Pinned groups are on the wallboard, and are watched whichever cluster is open.</source>
        <translation>已固定的消费者组会出现在监控大屏上，无论当前显示哪个集群都会被监控。</translation>
    </message>
    <message>
        <source>A pinned group, or its cluster, that cannot be read is an alert whatever the rules say.</source>
        <translation>无论规则如何，已固定的消费者组或其集群无法读取时都会告警。</translation>
    </message>
    <message>
        <source>Webhooks</source>
        <translation>Webhook</translation>
    </message>
    <message>
        <source>Notices can be posted to Slack, Teams, Discord, Google Chat, Feishu, DingTalk, WeCom and your own services.</source>
        <translation>通知可以发送到 Slack、Teams、Discord、Google Chat、飞书、钉钉、企业微信以及你自己的服务。</translation>
    </message>
    <message>
        <source>Export for a server…</source>
        <translation>导出服务器配置…</translation>
    </message>
    <message>
        <source>Saves the clusters, pins, thresholds, rules and webhooks as a file for &quot;groupscope watch&quot;, without their secrets.</source>
        <translation>把集群、固定项、阈值、规则和 Webhook 保存为供“groupscope watch”使用的文件，不含凭据。</translation>
    </message>
    <message>
        <source>Connect to a cluster first, or pin a group of one.</source>
        <translation>请先连接一个集群，或固定某个集群的消费者组。</translation>
    </message>
    <message>
        <source>Export for a server</source>
        <translation>导出服务器配置</translation>
    </message>
    <message>
        <source>TOML files (*.toml)</source>
        <translation>TOML 文件 (*.toml)</translation>
    </message>
</context>
<context>
    <name>groupscope::AttentionModel</name>
    <message>
        <source>Group</source>
        <translation>消费者组</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状况</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Time lag</source>
        <translation>时间延迟</translation>
    </message>
    <message>
        <source>Lag</source>
        <translation>积压</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>趋势</translation>
    </message>
</context>
<context>
    <name>groupscope::BrokerModel</name>
    <message>
        <source>Broker</source>
        <translation>Broker</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状况</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>down</source>
        <translation>已宕机</translation>
    </message>
    <message>
        <source>It holds replicas, but the cluster no longer lists it.</source>
        <translation>该 Broker 上有副本，但它已不在集群的 Broker 列表中。</translation>
    </message>
    <message>
        <source>no answer</source>
        <translation>无响应</translation>
    </message>
    <message>
        <source>up</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>Rack</source>
        <translation>机架</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Leads</source>
        <translation>Leader 数</translation>
    </message>
    <message>
        <source>Follows</source>
        <translation>Follower 数</translation>
    </message>
    <message>
        <source>Out of sync</source>
        <translation>不在 ISR</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>离线</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>消费者组</translation>
    </message>
    <message>
        <source>replicas unknown</source>
        <translation>副本情况未知</translation>
    </message>
    <message>
        <source>%1 offline</source>
        <translation>%1离线</translation>
    </message>
    <message>
        <source>%1 under-replicated</source>
        <translation>%1 个分区副本不足</translation>
    </message>
    <message>
        <source>all replicas in sync</source>
        <translation>所有副本均在 ISR 中</translation>
    </message>
</context>
<context>
    <name>groupscope::BrokersPage</name>
    <message>
        <source>Brokers</source>
        <translation>Broker</translation>
    </message>
    <message>
        <source>Offline and under-replicated partitions</source>
        <translation>离线和副本不足的分区</translation>
    </message>
    <message>
        <source>Filter partitions</source>
        <translation>筛选分区</translation>
    </message>
    <message>
        <source>Nothing is known of the brokers at this time</source>
        <translation>没有此时刻的 Broker 数据</translation>
    </message>
    <message>
        <source>Unknown while the cluster does not answer</source>
        <translation>集群无响应期间无法得知</translation>
    </message>
    <message>
        <source>Every partition has a leader and all its replicas in sync</source>
        <translation>每个分区都有 Leader，且所有副本均在 ISR 中</translation>
    </message>
    <message>
        <source>cluster %1</source>
        <translation>集群 %1</translation>
    </message>
</context>
<context>
    <name>groupscope::ChangeDialog</name>
    <message>
        <source>Read again</source>
        <translation>将重新消费</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>将跳过</translation>
    </message>
    <message>
        <source>Partitions changed</source>
        <translation>更改的分区</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Change offsets</source>
        <translation>更改位移</translation>
    </message>
    <message>
        <source>Nothing to preview</source>
        <translation>没有可预览的内容</translation>
    </message>
    <message>
        <source>Reading the cluster…</source>
        <translation>正在读取集群…</translation>
    </message>
    <message>
        <source>Undo on %1: %2</source>
        <translation>撤销 %1 的更改：%2</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>No commits are affected</source>
        <translation>不影响任何已提交位移</translation>
    </message>
    <message>
        <source>The group is empty now, and the preview is up to date.</source>
        <translation>消费者组现已为空，预览已更新。</translation>
    </message>
    <message>
        <source>dragged</source>
        <translation>已拖动</translation>
    </message>
    <message>
        <source>Undo…</source>
        <translation>撤销…</translation>
    </message>
    <message>
        <source>Preview again</source>
        <translation>重新预览</translation>
    </message>
    <message>
        <source>Waiting…</source>
        <translation>等待中…</translation>
    </message>
    <message>
        <source>Writing…</source>
        <translation>正在写入…</translation>
    </message>
    <message>
        <source>Allow changes</source>
        <translation>允许更改</translation>
    </message>
    <message>
        <source>Wait until it is empty</source>
        <translation>等待成员退出</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>offsets</source>
        <translation>个位移</translation>
    </message>
    <message>
        <source>without %1 that lack a commit</source>
        <translation>不含没有已提交位移的 %1</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message numerus="yes">
        <source>in %Ln groups</source>
        <translation>
            <numerusform>涉及 %Ln 个消费者组</numerusform>
        </translation>
    </message>
    <message>
        <source>The demo stops them for a while when you wait.</source>
        <translation>选择等待后，演示集群会暂时停止这些消费者。</translation>
    </message>
    <message>
        <source>This profile is read-only. Allowing changes lasts until Groupscope ends.</source>
        <translation>此连接配置为只读。“允许更改”在 Groupscope 退出前一直有效。</translation>
    </message>
    <message>
        <source>Always allow</source>
        <translation>始终允许</translation>
    </message>
    <message>
        <source>Drag on a log to adjust it. The old offsets are saved first, for undo.</source>
        <translation>在日志上拖动即可调整。旧位移会先保存，以便撤销。</translation>
    </message>
    <message>
        <source>The old offsets are saved first, for undo.</source>
        <translation>旧位移会先保存，以便撤销。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Done: %1 changed, and read back.</source>
        <translation>完成：已更改 %1，并已回读确认。</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>创建</translation>
    </message>
</context>
<context>
    <name>groupscope::ChangeModel</name>
    <message>
        <source>Group</source>
        <translation>消费者组</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>分区</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>no commit</source>
        <translation>无提交</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>The log holds %1 to %2.</source>
        <translation>日志的位移范围为 %1 至 %2。</translation>
    </message>
    <message>
        <source>After</source>
        <translation>更改后</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>影响</translation>
    </message>
    <message>
        <source>no change</source>
        <translation>不变</translation>
    </message>
    <message>
        <source>nothing more or less to read</source>
        <translation>待消费的消息不变</translation>
    </message>
    <message>
        <source>reads %1 again</source>
        <translation>重新消费 %1</translation>
    </message>
    <message>
        <source>skips %1</source>
        <translation>跳过 %1</translation>
    </message>
    <message>
        <source>gets a commit</source>
        <translation>新增已提交位移</translation>
    </message>
    <message>
        <source>loses its commit</source>
        <translation>删除已提交位移</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1；%2</translation>
    </message>
</context>
<context>
    <name>groupscope::CheckView</name>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>改用 %1</translation>
    </message>
</context>
<context>
    <name>groupscope::Choice</name>
    <message>
        <source>Fewer: %1</source>
        <translation>减少：%1</translation>
    </message>
    <message>
        <source>More: %1</source>
        <translation>增加：%1</translation>
    </message>
</context>
<context>
    <name>groupscope::ComparisonModel</name>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>no commit</source>
        <translation>无提交</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>分区</translation>
    </message>
    <message>
        <source>This group&apos;s commit</source>
        <translation>本组已提交</translation>
    </message>
    <message>
        <source>Its lag</source>
        <translation>本组积压</translation>
    </message>
    <message>
        <source>The other&apos;s commit</source>
        <translation>对方已提交</translation>
    </message>
    <message>
        <source>The other is</source>
        <translation>对方进度</translation>
    </message>
    <message>
        <source>level</source>
        <translation>持平</translation>
    </message>
    <message>
        <source>%1 ahead</source>
        <translation>领先 %1</translation>
    </message>
    <message>
        <source>%1 behind</source>
        <translation>落后 %1</translation>
    </message>
    <message>
        <source>If %1 took over from %2 at these commits, %3 offsets would be read again, and %4 would be skipped.</source>
        <translation>若 %1 按当前的已提交位移接替 %2，将重新消费 %3 个位移，跳过 %4 个。</translation>
    </message>
    <message>
        <source>%1 cannot be compared, for lack of a commit.</source>
        <translation>%1因缺少已提交位移而无法比较。</translation>
    </message>
    <message>
        <source>The commits of a running group move between readings.</source>
        <translation>运行中的消费者组，其已提交位移在两次采集之间会发生变化。</translation>
    </message>
    <message>
        <source>Compare %1</source>
        <translation>比较 %1</translation>
    </message>
    <message>
        <source>No other group is known to read its topics</source>
        <translation>未发现消费相同主题的其他组</translation>
    </message>
    <message>
        <source>The other group</source>
        <translation>另一个组</translation>
    </message>
    <message>
        <source>One of the groups is gone.</source>
        <translation>其中一个组已不存在。</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>另有 %1 个</translation>
    </message>
</context>
<context>
    <name>groupscope::ConnectDialog</name>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Connect to a cluster</source>
        <translation>连接到集群</translation>
    </message>
    <message>
        <source>Saved profiles</source>
        <translation>已保存的连接配置</translation>
    </message>
    <message>
        <source>Profiles</source>
        <translation>连接配置</translation>
    </message>
    <message>
        <source>Import a Java, librdkafka or kcat file</source>
        <translation>导入 Java、librdkafka 或 kcat 文件</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>导入…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Test connection</source>
        <translation>测试连接</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>New profile</source>
        <translation>新连接配置</translation>
    </message>
    <message>
        <source>Test connection walks the steps from name lookup to rights, and stops at one that fails.</source>
        <translation>“测试连接”会从域名解析到权限逐步检查，并停在失败的那一步。</translation>
    </message>
    <message>
        <source>There is a profile named &quot;%1&quot; already. Choose another name.</source>
        <translation>已有名为“%1”的连接配置。请换一个名称。</translation>
    </message>
    <message>
        <source>There is no keychain, so secrets are kept until Groupscope ends, and then asked for.</source>
        <translation>没有密钥环，因此凭据只保留到 Groupscope 退出，之后需要重新输入。</translation>
    </message>
    <message>
        <source>The settings file cannot be written. Connect again to go on without saving.</source>
        <translation>无法写入设置文件。再次点击“连接”可不保存而继续。</translation>
    </message>
    <message>
        <source>Testing %1…</source>
        <translation>正在测试 %1…</translation>
    </message>
    <message>
        <source>This is a copy. Save or connect to keep it.</source>
        <translation>这是一个副本。保存或连接后才会保留。</translation>
    </message>
    <message>
        <source>Export without secrets</source>
        <translation>导出（不含凭据）</translation>
    </message>
    <message>
        <source>Properties (*.properties)</source>
        <translation>属性文件 (*.properties)</translation>
    </message>
    <message>
        <source>Deleted, with its secrets. Save brings the rest back.</source>
        <translation>已连同凭据一起删除。点击“保存”可恢复其余内容。</translation>
    </message>
    <message>
        <source>The settings file cannot be written, so the profile is still in it.</source>
        <translation>无法写入设置文件，因此该连接配置未能删除。</translation>
    </message>
    <message>
        <source>%1 is not a recording, and says nothing of how to connect.</source>
        <translation>%1 不是录制文件，其中也没有连接信息。</translation>
    </message>
</context>
<context>
    <name>groupscope::ConnectionButton</name>
    <message>
        <source>Connection</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>just now</source>
        <translation>刚刚</translation>
    </message>
    <message>
        <source>%1 ago</source>
        <translation>%1前</translation>
    </message>
    <message>
        <source>Recording · ends %1</source>
        <translation>录制文件 · 止于 %1</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>录制文件</translation>
    </message>
    <message>
        <source>Simulated · read %1</source>
        <translation>模拟 · %1读取</translation>
    </message>
    <message>
        <source>Lost · read %1</source>
        <translation>已断开 · %1读取</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>未连接</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>正在连接…</translation>
    </message>
    <message>
        <source>Partial · read %1</source>
        <translation>部分可用 · %1读取</translation>
    </message>
    <message>
        <source>Live · read %1</source>
        <translation>实时 · %1读取</translation>
    </message>
    <message>
        <source>Only the groups %1.</source>
        <translation>仅限消费者组 %1。</translation>
    </message>
    <message>
        <source>Demo cluster</source>
        <translation>演示集群</translation>
    </message>
    <message>
        <source>Slowed · read %1</source>
        <translation>已降频 · %1读取</translation>
    </message>
    <message>
        <source>The brokers are slow, so they are polled only every %1.</source>
        <translation>Broker 响应缓慢，因此每 %1才轮询一次。</translation>
    </message>
    <message>
        <source>Polled every %1.</source>
        <translation>每 %1轮询一次。</translation>
    </message>
    <message>
        <source>Pencil: you may change offsets on this cluster.</source>
        <translation>铅笔：可以更改此集群的位移。</translation>
    </message>
    <message>
        <source>Lock: read-only, so Groupscope changes nothing here.</source>
        <translation>锁：只读，Groupscope 不会更改任何内容。</translation>
    </message>
</context>
<context>
    <name>groupscope::CoverageBar</name>
    <message>
        <source>%1 %2</source>
        <comment>two sentences</comment>
        <translation>%1%2</translation>
    </message>
</context>
<context>
    <name>groupscope::EditLessonDialog</name>
    <message>
        <source>Edit the lesson</source>
        <translation>编辑课程</translation>
    </message>
    <message>
        <source>Edit a copy of the lesson</source>
        <translation>复制并编辑课程</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Remove this step</source>
        <translation>删除这一步</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1（复制）</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>简介</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Length in seconds</source>
        <translation>时长（秒）</translation>
    </message>
    <message>
        <source>A name in braces, such as {lag}, is replaced by that figure of the simulation.</source>
        <translation>花括号中的名称（如 {lag}）会替换为模拟得到的相应数据。</translation>
    </message>
</context>
<context>
    <name>groupscope::EpisodeModel</name>
    <message>
        <source>When</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Episode</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Peak lag</source>
        <translation>积压峰值</translation>
    </message>
    <message>
        <source>Probable cause</source>
        <translation>可能的原因</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>依据</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
</context>
<context>
    <name>groupscope::FindingsView</name>
    <message>
        <source>Findings</source>
        <translation>隐患</translation>
    </message>
    <message>
        <source>No findings</source>
        <translation>未发现隐患</translation>
    </message>
    <message>
        <source>No hot partition, slow or idle member, or threat from retention has been seen.</source>
        <translation>未发现热点分区、缓慢或空闲的成员，也没有消息未消费即过期的风险。</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>另有 %1 个</translation>
    </message>
</context>
<context>
    <name>groupscope::FlowView</name>
    <message>
        <source>Topics and the groups that read them</source>
        <translation>主题及消费它们的消费者组</translation>
    </message>
    <message>
        <source>Up and Down step through them; Enter opens one.</source>
        <translation>用上下方向键切换，按 Enter 打开。</translation>
    </message>
    <message>
        <source>No group is known to be reading. Dormant groups are listed under Groups.</source>
        <translation>未发现正在消费的消费者组。休眠的消费者组列在“消费者组”页。</translation>
    </message>
    <message numerus="yes">
        <source>fans out to %Ln groups</source>
        <translation>
            <numerusform>被 %Ln 个消费者组消费</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>lag %1</source>
        <translation>积压 %1</translation>
    </message>
</context>
<context>
    <name>groupscope::FormDialog</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>groupscope::GroupList</name>
    <message>
        <source>Lag: %1</source>
        <translation>积压：%1</translation>
    </message>
    <message>
        <source>Groups, most urgent first</source>
        <translation>消费者组，最紧急的在前</translation>
    </message>
</context>
<context>
    <name>groupscope::GroupModel</name>
    <message>
        <source>Group</source>
        <translation>消费者组</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状况</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>协议</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>成员</translation>
    </message>
    <message>
        <source>Lag</source>
        <translation>积压</translation>
    </message>
    <message>
        <source>Time lag</source>
        <translation>时间延迟</translation>
    </message>
    <message>
        <source>Catch-up</source>
        <translation>追平用时</translation>
    </message>
    <message>
        <source>In</source>
        <translation>写入</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>趋势</translation>
    </message>
</context>
<context>
    <name>groupscope::GroupPage</name>
    <message>
        <source>Members</source>
        <translation>成员</translation>
    </message>
    <message>
        <source>Partitions</source>
        <translation>分区</translation>
    </message>
    <message>
        <source>Filter partitions</source>
        <translation>筛选分区</translation>
    </message>
    <message>
        <source>Filter members</source>
        <translation>筛选成员</translation>
    </message>
    <message>
        <source>Group by host</source>
        <translation>按主机分组</translation>
    </message>
    <message>
        <source>What if…</source>
        <translation>假设分析…</translation>
    </message>
    <message>
        <source>Pin to the wallboard, with alerts</source>
        <translation>固定到监控大屏并启用告警</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>分配图</translation>
    </message>
    <message>
        <source>Rebalances</source>
        <translation>再平衡</translation>
    </message>
    <message>
        <source>Ownership</source>
        <translation>分区归属</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>隐患</translation>
    </message>
    <message>
        <source>map</source>
        <translation>分配图</translation>
    </message>
    <message>
        <source>ownership</source>
        <translation>分区归属</translation>
    </message>
    <message>
        <source>More for this group</source>
        <translation>此消费者组的更多操作</translation>
    </message>
    <message>
        <source>Thresholds, batch job or ignore…</source>
        <translation>设置阈值、批处理或忽略…</translation>
    </message>
    <message>
        <source>Add an alert rule…</source>
        <translation>添加告警规则…</translation>
    </message>
    <message>
        <source>Save a report of the chart&apos;s range…</source>
        <translation>保存图表所示时段的报告…</translation>
    </message>
    <message>
        <source>Offsets</source>
        <translation>位移</translation>
    </message>
    <message>
        <source>Reset this partition…</source>
        <translation>重置此分区…</translation>
    </message>
    <message>
        <source>Reset by hand</source>
        <translation>手动重置</translation>
    </message>
    <message>
        <source>Reset…</source>
        <translation>重置…</translation>
    </message>
    <message>
        <source>Back to the commits of %1</source>
        <translation>重置到 %1 时的位移</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>导出为 CSV…</translation>
    </message>
    <message>
        <source>Delete the offsets on</source>
        <translation>删除某主题上的位移</translation>
    </message>
    <message>
        <source>Delete the group…</source>
        <translation>删除消费者组…</translation>
    </message>
    <message>
        <source>Journal and undo…</source>
        <translation>更改记录与撤销…</translation>
    </message>
    <message>
        <source>Save a report</source>
        <translation>保存报告</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>网页 (*.html)</translation>
    </message>
    <message>
        <source>Nothing is known of the group at this time</source>
        <translation>没有该消费者组在此时刻的数据</translation>
    </message>
    <message>
        <source>Move the playhead, or go live.</source>
        <translation>请移动播放位置，或回到实时。</translation>
    </message>
    <message>
        <source>No partitions</source>
        <translation>没有分区</translation>
    </message>
    <message>
        <source>Commits cannot be read</source>
        <translation>无法读取已提交位移</translation>
    </message>
    <message>
        <source>This kind of group does not show which partitions it reads.</source>
        <translation>这类消费者组不公开它消费哪些分区。</translation>
    </message>
    <message>
        <source>No members</source>
        <translation>没有成员</translation>
    </message>
    <message>
        <source>No consumer is in the group at the moment.</source>
        <translation>消费者组中目前没有消费者。</translation>
    </message>
    <message>
        <source>Members cannot be read</source>
        <translation>无法读取成员</translation>
    </message>
    <message>
        <source>Reading the group…</source>
        <translation>正在读取消费者组…</translation>
    </message>
    <message>
        <source>No such group</source>
        <translation>消费者组不存在</translation>
    </message>
    <message>
        <source>This cluster has no group named &quot;%1&quot;. It may have been deleted, or its offsets may have expired.</source>
        <translation>此集群没有名为“%1”的消费者组。它可能已被删除，或其位移已过期。</translation>
    </message>
    <message>
        <source>Go to the overview</source>
        <translation>前往概览</translation>
    </message>
    <message>
        <source>There is no reading of this time. These figures are from %1 earlier.</source>
        <translation>此时刻没有采集数据。所示数据采集于 %1之前。</translation>
    </message>
    <message>
        <source>These figures were read %1 ago; there has been no answer since.</source>
        <translation>所示数据读取于 %1前，此后一直没有响应。</translation>
    </message>
    <message>
        <source>%1 %2.</source>
        <translation>%1%2。</translation>
    </message>
    <message>
        <source>Show that message</source>
        <translation>查看该消息</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>batch job</source>
        <translation>批处理作业</translation>
    </message>
    <message>
        <source>ignored</source>
        <translation>已忽略</translation>
    </message>
    <message>
        <source>State: %1</source>
        <translation>状态：%1</translation>
    </message>
    <message>
        <source>%1 protocol</source>
        <translation>%1协议</translation>
    </message>
    <message>
        <source>The broker assigns partitions (KIP-848).</source>
        <translation>由 Broker 分配分区（KIP-848）。</translation>
    </message>
    <message>
        <source>Assignor</source>
        <translation>分区分配策略</translation>
    </message>
    <message>
        <source>coordinator %1</source>
        <translation>协调器 %1</translation>
    </message>
    <message>
        <source>epoch %1</source>
        <translation>Epoch %1</translation>
    </message>
    <message>
        <source>The group epoch rises with each change of members or subscriptions. The members&apos; targets are those of epoch %1.</source>
        <translation>成员或订阅每变化一次，组的 Epoch 就会递增。成员当前的目标分配来自 Epoch %1。</translation>
    </message>
    <message>
        <source>In flight…</source>
        <translation>在途记录…</translation>
    </message>
    <message>
        <source>Topology</source>
        <translation>拓扑</translation>
    </message>
    <message>
        <source>topology</source>
        <translation>拓扑</translation>
    </message>
    <message>
        <source>Group by instance</source>
        <translation>按实例分组</translation>
    </message>
    <message>
        <source>A queue: its workers share partitions, and acknowledge single records.</source>
        <translation>队列式消费：多个消费者共用分区，并逐条确认消息。</translation>
    </message>
    <message>
        <source>The broker assigns the tasks of this Kafka Streams application.</source>
        <translation>这个 Kafka Streams 应用的任务由 Broker 分配。</translation>
    </message>
    <message>
        <source>share group</source>
        <translation>共享组</translation>
    </message>
    <message>
        <source>Streams group</source>
        <translation>Streams 组</translation>
    </message>
    <message>
        <source>Episodes</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>No episode is known</source>
        <translation>没有已知的事件</translation>
    </message>
    <message>
        <source>Show the messages at the commit</source>
        <translation>查看已提交位移处的消息</translation>
    </message>
    <message>
        <source>Show its messages</source>
        <translation>查看消息</translation>
    </message>
    <message>
        <source>Compare with another group…</source>
        <translation>与另一个组比较…</translation>
    </message>
    <message>
        <source>Sample its top keys</source>
        <translation>采样高频 Key</translation>
    </message>
    <message>
        <source>Copy to a new group…</source>
        <translation>复制为新组…</translation>
    </message>
    <message>
        <source>one colour for each member</source>
        <translation>每个成员一种颜色</translation>
    </message>
    <message>
        <source>A gap: no owner</source>
        <translation>空白：无人持有</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Reset to the playhead…</source>
        <translation>重置到播放位置的位移…</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
</context>
<context>
    <name>groupscope::GroupsPage</name>
    <message>
        <source>Groups</source>
        <translation>消费者组</translation>
    </message>
    <message>
        <source>Add by name…</source>
        <translation>按名称添加…</translation>
    </message>
    <message>
        <source>Dormant groups have no members and show no sign of life. The filter finds them too.</source>
        <translation>休眠的消费者组没有成员，也没有活动迹象。筛选时同样能找到它们。</translation>
    </message>
    <message>
        <source>Filter groups</source>
        <translation>筛选消费者组</translation>
    </message>
    <message>
        <source>Find dead groups…</source>
        <translation>查找废弃的消费者组…</translation>
    </message>
    <message>
        <source>Show %1 dormant</source>
        <translation>显示 %1 个休眠组</translation>
    </message>
    <message>
        <source>Every group is dormant</source>
        <translation>所有消费者组都在休眠</translation>
    </message>
    <message>
        <source>Show them with the button above.</source>
        <translation>用上方的按钮可显示它们。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln groups</source>
        <translation>
            <numerusform>%Ln 个消费者组</numerusform>
        </translation>
    </message>
    <message>
        <source>list incomplete</source>
        <translation>列表不完整</translation>
    </message>
    <message>
        <source>Add a group by name</source>
        <translation>按名称添加消费者组</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Some services list only running groups. A group added here is watched on this cluster even when it is not listed.</source>
        <translation>有些服务只列出运行中的消费者组。在此添加的消费者组即使未被列出，也会在此集群上被监控。</translation>
    </message>
    <message>
        <source>Group id</source>
        <translation>消费者组 ID</translation>
    </message>
    <message>
        <source>Create…</source>
        <translation>创建…</translation>
    </message>
</context>
<context>
    <name>groupscope::HistoryStore</name>
    <message>
        <source>The newest history is lost. %1</source>
        <translation>最近的历史数据已丢失。%1</translation>
    </message>
    <message>
        <source>%1 New readings wait in memory until they can be written.</source>
        <translation>%1新采集的数据暂存在内存中，待恢复后写入。</translation>
    </message>
</context>
<context>
    <name>groupscope::InFlightModel</name>
    <message>
        <source>Partition</source>
        <translation>分区</translation>
    </message>
    <message>
        <source>From offset</source>
        <translation>首条位移</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>消息数</translation>
    </message>
    <message>
        <source>Deliveries</source>
        <translation>投递次数</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>not done: released, or its lock ran out</source>
        <translation>未完成：已释放，或锁已到期</translation>
    </message>
    <message>
        <source>accepted</source>
        <translation>已接受</translation>
    </message>
    <message>
        <source>given up: rejected, or delivered too often</source>
        <translation>已放弃：被拒绝，或投递次数过多</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
</context>
<context>
    <name>groupscope::IncidentList</name>
    <message>
        <source>Incidents</source>
        <translation>故障</translation>
    </message>
</context>
<context>
    <name>groupscope::IncidentModel</name>
    <message>
        <source>When</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Incident</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>经过</translation>
    </message>
</context>
<context>
    <name>groupscope::IncidentView</name>
    <message>
        <source>The topics, groups and hosts of the incident, at the playhead</source>
        <translation>该故障涉及的主题、消费者组和主机在播放位置的状态</translation>
    </message>
    <message>
        <source>No group was affected.</source>
        <translation>没有消费者组受到影响。</translation>
    </message>
</context>
<context>
    <name>groupscope::JournalModel</name>
    <message>
        <source>When</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>集群</translation>
    </message>
    <message>
        <source>this one</source>
        <translation>当前集群</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>消费者组</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>Partitions</source>
        <translation>分区</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>not confirmed</source>
        <translation>未确认</translation>
    </message>
    <message>
        <source>done</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>done in part</source>
        <translation>部分完成</translation>
    </message>
    <message>
        <source>refused</source>
        <translation>被拒绝</translation>
    </message>
    <message>
        <source>undone</source>
        <translation>已撤销</translation>
    </message>
</context>
<context>
    <name>groupscope::JumpDialog</name>
    <message>
        <source>Matches</source>
        <translation>匹配项</translation>
    </message>
    <message>
        <source>Jump to a group, topic, client id or host</source>
        <translation>跳转到消费者组、主题、客户端 ID 或主机</translation>
    </message>
    <message>
        <source>Nothing has that name</source>
        <translation>没有匹配的名称</translation>
    </message>
    <message>
        <source>The best %1 of %2 matches. Type more to narrow them.</source>
        <translation>共 %2 项匹配，显示最接近的 %1 项。继续输入可缩小范围。</translation>
    </message>
</context>
<context>
    <name>groupscope::JumpModel</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>group</source>
        <translation>消费者组</translation>
    </message>
    <message>
        <source>client in %1</source>
        <translation>%1 中的客户端</translation>
    </message>
    <message>
        <source>instance in %1</source>
        <translation>%1 中的实例</translation>
    </message>
    <message>
        <source>host in %1</source>
        <translation>%1 中的主机</translation>
    </message>
    <message>
        <source>topic</source>
        <translation>主题</translation>
    </message>
</context>
<context>
    <name>groupscope::KafkaSource</name>
    <message>
        <source>No keychain has the secret that %1 needs (%2).</source>
        <translation>密钥环中没有 %1 所需的凭据（%2）。</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Enter it again.</source>
        <translation>请重新输入。</translation>
    </message>
</context>
<context>
    <name>groupscope::KeysDialog</name>
    <message>
        <source>Where</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>What they do</source>
        <translation>作用</translation>
    </message>
    <message>
        <source>A table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>A chart or the timeline</source>
        <translation>图表或时间线</translation>
    </message>
    <message>
        <source>A lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Playback</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>Open the row</source>
        <translation>打开该行</translation>
    </message>
    <message>
        <source>Copy selected rows</source>
        <translation>复制所选行</translation>
    </message>
    <message>
        <source>Open the table&apos;s menu</source>
        <translation>打开表格的菜单</translation>
    </message>
    <message>
        <source>The map or a diagram</source>
        <translation>分配图或关系图</translation>
    </message>
    <message>
        <source>Step through members, topics and groups</source>
        <translation>依次选中成员、主题和消费者组</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>A chart</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Back to now</source>
        <translation>回到现在</translation>
    </message>
    <message>
        <source>Wallboard</source>
        <translation>监控大屏</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>全屏</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>放映</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Filter keys</source>
        <translation>筛选快捷键</translation>
    </message>
    <message>
        <source>Undo restart</source>
        <translation>撤销重新开始</translation>
    </message>
    <message>
        <source>Choose a lesson while presenting</source>
        <translation>放映时选择课程</translation>
    </message>
    <message>
        <source>Step through the groups</source>
        <translation>逐个选择消费者组</translation>
    </message>
    <message>
        <source>Open the group</source>
        <translation>打开该消费者组</translation>
    </message>
    <message>
        <source>A moment back or forward</source>
        <translation>后退或前进一小步</translation>
    </message>
</context>
<context>
    <name>groupscope::LagChart</name>
    <message>
        <source>Lag</source>
        <translation>积压</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>消息数</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>By member</source>
        <translation>按成员</translation>
    </message>
    <message>
        <source>By partition</source>
        <translation>按分区</translation>
    </message>
    <message>
        <source>Rates</source>
        <translation>速率</translation>
    </message>
    <message>
        <source>lag</source>
        <translation>积压</translation>
    </message>
    <message>
        <source>Save this range as CSV…</source>
        <translation>将此时段保存为 CSV…</translation>
    </message>
    <message>
        <source>Nothing was read in this time.</source>
        <translation>这段时间内没有采集数据。</translation>
    </message>
    <message>
        <source>Collecting readings…</source>
        <translation>正在采集数据…</translation>
    </message>
    <message>
        <source>There is no lag to draw: the group has no readable commits.</source>
        <translation>无法绘制积压：该消费者组没有可读取的已提交位移。</translation>
    </message>
    <message>
        <source>Fit the scale to the line</source>
        <translation>按曲线缩放纵轴</translation>
    </message>
    <message>
        <source>Put the playhead at %1</source>
        <translation>把播放位置移到 %1</translation>
    </message>
    <message>
        <source>Back to now</source>
        <translation>回到现在</translation>
    </message>
    <message>
        <source>Total, at its highest in each %1</source>
        <translation>总积压（每 %1 内的最高值）</translation>
    </message>
</context>
<context>
    <name>groupscope::LanesView</name>
    <message>
        <source>Episodes over time. Left and Right pan; plus and minus zoom.</source>
        <translation>按时间排列的事件。左右键平移，加号和减号缩放。</translation>
    </message>
    <message>
        <source>Brokers</source>
        <translation>Broker</translation>
    </message>
    <message>
        <source>Topic %1</source>
        <translation>主题 %1</translation>
    </message>
    <message>
        <source>Groups with nothing that matches: %1</source>
        <translation>没有匹配项的消费者组：%1</translation>
    </message>
    <message>
        <source>Groups in which nothing happened: %1</source>
        <translation>没有事件的消费者组：%1</translation>
    </message>
    <message>
        <source>Groups in which nothing is known to have happened: %1</source>
        <translation>没有已知事件的消费者组：%1</translation>
    </message>
    <message>
        <source>not watched then</source>
        <translation>当时未监控</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
</context>
<context>
    <name>groupscope::Legend</name>
    <message>
        <source>Legend</source>
        <translation>图例</translation>
    </message>
    <message>
        <source>Dotted outline</source>
        <translation>点线框</translation>
    </message>
    <message>
        <source>Hatched</source>
        <translation>斜线</translation>
    </message>
    <message>
        <source>Dashed</source>
        <translation>虚线</translation>
    </message>
    <message>
        <source>Dotted</source>
        <translation>点线</translation>
    </message>
    <message>
        <source>Upright line</source>
        <translation>竖线</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>菱形</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>另有 %1 个</translation>
    </message>
</context>
<context>
    <name>groupscope::LessonBar</name>
    <message>
        <source>Stream</source>
        <translation>连续发送</translation>
    </message>
    <message>
        <source>With keys</source>
        <translation>带 Key</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Send one</source>
        <translation>发送一条</translation>
    </message>
    <message>
        <source>Add consumer</source>
        <translation>添加消费者</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Crash</source>
        <translation>崩溃</translation>
    </message>
    <message>
        <source>Add partition</source>
        <translation>添加分区</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>更多…</translation>
    </message>
    <message>
        <source>Restart (R)</source>
        <translation>重新开始 (R)</translation>
    </message>
    <message>
        <source>Step back (,)</source>
        <translation>单步后退 (,)</translation>
    </message>
    <message>
        <source>Play or pause (P)</source>
        <translation>播放或暂停 (P)</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>回退</translation>
    </message>
    <message>
        <source>Show %1</source>
        <translation>显示%1</translation>
    </message>
    <message>
        <source>Show replicas</source>
        <translation>显示副本</translation>
    </message>
    <message>
        <source>Show __consumer_offsets</source>
        <translation>显示 __consumer_offsets</translation>
    </message>
    <message>
        <source>Number messages as they were sent</source>
        <translation>按发送顺序给消息编号</translation>
    </message>
    <message>
        <source>Compare with a copy</source>
        <translation>复制一份来对比</translation>
    </message>
    <message>
        <source>Take this set-up to free play</source>
        <translation>把此场景带入自由练习</translation>
    </message>
    <message>
        <source>You have taken over. Restart, Back and Next return to the lesson.</source>
        <translation>你已切换为手动操作。点击“重新开始”“上一步”或“下一步”可回到课程。</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>第 %1 步，共 %2 步</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>下一课</translation>
    </message>
    <message>
        <source>Step forward (.)</source>
        <translation>单步前进 (.)</translation>
    </message>
    <message>
        <source>Remove everything</source>
        <translation>全部移除</translation>
    </message>
    <message>
        <source>Predict first</source>
        <translation>先猜后看</translation>
    </message>
    <message>
        <source>Undo restart</source>
        <translation>撤销重新开始</translation>
    </message>
    <message>
        <source>Add step…</source>
        <translation>添加步骤…</translation>
    </message>
    <message>
        <source>Each step waits at its beginning, so that the class can say what will happen</source>
        <translation>每一步都先停在开头，让学员预测结果</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Show coordinators</source>
        <translation>显示协调器</translation>
    </message>
    <message>
        <source>What will happen?</source>
        <translation>猜猜会发生什么？</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>揭晓</translation>
    </message>
</context>
<context>
    <name>groupscope::LessonList</name>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
</context>
<context>
    <name>groupscope::LessonMenus</name>
    <message>
        <source>Open a lesson…</source>
        <translation>打开课程…</translation>
    </message>
    <message>
        <source>Open a lesson</source>
        <translation>打开课程</translation>
    </message>
    <message>
        <source>Edit this lesson…</source>
        <translation>编辑本课程…</translation>
    </message>
    <message>
        <source>Edit a copy of this lesson…</source>
        <translation>复制并编辑本课程…</translation>
    </message>
    <message>
        <source>Export as pictures…</source>
        <translation>导出为图片…</translation>
    </message>
    <message>
        <source>Add steps in free play</source>
        <translation>在自由练习中添加步骤</translation>
    </message>
    <message>
        <source>Save a copy to share…</source>
        <translation>另存一份以便分享…</translation>
    </message>
    <message>
        <source>Save a copy to share</source>
        <translation>另存一份以便分享</translation>
    </message>
    <message>
        <source>JSON files (*.json);;All files (*)</source>
        <translation>JSON 文件 (*.json);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Save the set-up…</source>
        <translation>保存场景…</translation>
    </message>
    <message>
        <source>Open a set-up…</source>
        <translation>打开场景…</translation>
    </message>
    <message>
        <source>Save the set-up</source>
        <translation>保存场景</translation>
    </message>
    <message>
        <source>Open a set-up</source>
        <translation>打开场景</translation>
    </message>
    <message>
        <source>Add a step</source>
        <translation>添加步骤</translation>
    </message>
    <message>
        <source>Nothing has happened since the last step.</source>
        <translation>上一步之后还没有任何新内容。</translation>
    </message>
    <message>
        <source>A step lasts at most %1 s, and this would last %2 s. Move the slider back, add a step, and play on.</source>
        <translation>一个步骤最长 %1 秒，而这一步有 %2 秒。请把滑块往回拖，先添加一步，再继续播放。</translation>
    </message>
    <message>
        <source>Saved as step %1 of &quot;%2&quot;.</source>
        <translation>已保存为“%2”的第 %1 步。</translation>
    </message>
    <message>
        <source>set-up</source>
        <translation>场景</translation>
    </message>
</context>
<context>
    <name>groupscope::LessonPlayer</name>
    <message>
        <source>Left set-up</source>
        <translation>左侧场景</translation>
    </message>
    <message>
        <source>Right set-up</source>
        <translation>右侧场景</translation>
    </message>
    <message>
        <source>Middle set-up</source>
        <translation>中间场景</translation>
    </message>
    <message>
        <source>Set-up %1</source>
        <translation>场景 %1</translation>
    </message>
</context>
<context>
    <name>groupscope::LiveLessonDialog</name>
    <message>
        <source>Run the lesson for real</source>
        <translation>在真实集群上运行课程</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>This profile is read-only. Allow changes in the connection menu first.</source>
        <translation>此连接配置为只读。请先在连接菜单中允许更改。</translation>
    </message>
    <message>
        <source>For real: %1</source>
        <translation>真实运行：%1</translation>
    </message>
    <message>
        <source>Starting consumers, and sending…</source>
        <translation>正在启动消费者并发送消息…</translation>
    </message>
    <message>
        <source>Removing the lesson&apos;s topics and groups…</source>
        <translation>正在删除课程的主题和消费者组…</translation>
    </message>
    <message>
        <source>The lesson&apos;s topics and groups have been removed.</source>
        <translation>课程的主题和消费者组已删除。</translation>
    </message>
    <message>
        <source>Step %1 of %2. %3</source>
        <translation>第 %1 步，共 %2 步。%3</translation>
    </message>
    <message>
        <source>The lesson could not run</source>
        <translation>课程无法运行</translation>
    </message>
    <message>
        <source>Creating the topic…</source>
        <translation>正在创建主题…</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Finish and clean up</source>
        <translation>结束并清理</translation>
    </message>
    <message>
        <source>This creates topics and groups that begin with %1 on %2, runs real producers and consumers on them, and removes them afterwards. The lesson&apos;s share groups are left out.</source>
        <translation>这会在 %2 上创建以 %1 开头的主题和消费者组，在其上运行真实的生产者和消费者，并在结束后删除它们。课程中的共享组不会运行。</translation>
    </message>
</context>
<context>
    <name>groupscope::LiveLessonModel</name>
    <message>
        <source>%1 (simulated: %2)</source>
        <translation>%1（模拟：%2）</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>消费者组</translation>
    </message>
    <message>
        <source>Consumer</source>
        <translation>消费者</translation>
    </message>
    <message>
        <source>Partitions</source>
        <translation>分区</translation>
    </message>
    <message>
        <source>Received</source>
        <translation>已收到</translation>
    </message>
    <message>
        <source>Its group</source>
        <translation>全组收到</translation>
    </message>
    <message>
        <source>Sent so far: %1.</source>
        <translation>目前已发送 %1 条。</translation>
    </message>
    <message>
        <source>%1 This step&apos;s were read at %2, by consumers ten times as fast as the simulated ones.</source>
        <translation>%1这一步的消息以 %2 的速率消费，所用消费者的速度是模拟消费者的十倍。</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>场景</translation>
    </message>
</context>
<context>
    <name>groupscope::MainWindow</name>
    <message>
        <source>%1 – Groupscope</source>
        <translation>%1 – Groupscope</translation>
    </message>
    <message>
        <source>Demo cluster (simulated)</source>
        <translation>演示集群（模拟）</translation>
    </message>
    <message>
        <source>Edit this connection…</source>
        <translation>编辑此连接…</translation>
    </message>
    <message>
        <source>Make it read-only</source>
        <translation>设为只读</translation>
    </message>
    <message>
        <source>Allow changes until Groupscope ends</source>
        <translation>允许更改，直到 Groupscope 退出</translation>
    </message>
    <message>
        <source>Always allow changes on this cluster</source>
        <translation>始终允许更改此集群</translation>
    </message>
    <message>
        <source>New connection…</source>
        <translation>新建连接…</translation>
    </message>
    <message>
        <source>Journal and undo…</source>
        <translation>更改记录与撤销…</translation>
    </message>
    <message>
        <source>Open a recording</source>
        <translation>打开录制文件</translation>
    </message>
    <message>
        <source>Recordings (*.groupscope);;All files (*)</source>
        <translation>录制文件 (*.groupscope);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Keep watching?</source>
        <translation>继续监控吗？</translation>
    </message>
    <message>
        <source>Stay in the tray</source>
        <translation>留在托盘中</translation>
    </message>
    <message>
        <source>Stay minimised</source>
        <translation>最小化并继续运行</translation>
    </message>
    <message>
        <source>Alerts for your pinned groups stop when Groupscope quits. To have them without a window, export the settings for &quot;groupscope watch&quot; under Alerts → Delivery.</source>
        <translation>Groupscope 退出后，已固定消费者组的告警就会停止。若想不开窗口也收到告警，请在“告警 → 通知方式”中导出供“groupscope watch”使用的设置。</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
</context>
<context>
    <name>groupscope::ManualDialog</name>
    <message>
        <source>Manual</source>
        <translation>使用手册</translation>
    </message>
    <message>
        <source>Find on this page</source>
        <translation>在本页查找</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>First page</source>
        <translation>首页</translation>
    </message>
</context>
<context>
    <name>groupscope::MapLegend</name>
    <message>
        <source>Bars show time lag.</source>
        <translation>条形表示时间延迟。</translation>
    </message>
    <message>
        <source>urgent</source>
        <translation>紧急</translation>
    </message>
    <message>
        <source>needs attention</source>
        <translation>需要关注</translation>
    </message>
    <message>
        <source>catching up</source>
        <translation>正在追平</translation>
    </message>
    <message>
        <source>keeps up</source>
        <translation>消费及时</translation>
    </message>
    <message>
        <source>idle, or not judged</source>
        <translation>空闲或尚无结论</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>next owner</source>
        <translation>下一个持有者</translation>
    </message>
    <message>
        <source>owner before the rebalance</source>
        <translation>再平衡前的持有者</translation>
    </message>
    <message>
        <source>Red frame: in a rebalance loop</source>
        <translation>红框：陷入再平衡循环</translation>
    </message>
    <message>
        <source>Out of view: %1, %2 in trouble</source>
        <translation>视野外：%1，其中 %2 个有问题</translation>
    </message>
    <message>
        <source>Out of view: %1</source>
        <translation>视野外：%1</translation>
    </message>
</context>
<context>
    <name>groupscope::MapView</name>
    <message>
        <source>Map of partitions and members</source>
        <translation>分区与成员的分配图</translation>
    </message>
    <message>
        <source>Up and Down step through the members. The Partitions tab has the same facts as a table.</source>
        <translation>用上下方向键切换成员。“分区”标签页以表格给出同样的信息。</translation>
    </message>
    <message>
        <source>Host: %1</source>
        <translation>主机：%1</translation>
    </message>
    <message>
        <source>Member id: %1</source>
        <translation>成员 ID：%1</translation>
    </message>
    <message>
        <source>Moving to %1</source>
        <translation>正迁往 %1</translation>
    </message>
    <message>
        <source>Assigned to %1</source>
        <translation>分配给 %1</translation>
    </message>
</context>
<context>
    <name>groupscope::MemberModel</name>
    <message>
        <source>Member</source>
        <translation>成员</translation>
    </message>
    <message>
        <source>Client id: %1</source>
        <translation>客户端 ID：%1</translation>
    </message>
    <message>
        <source>Instance id: %1</source>
        <translation>实例 ID：%1</translation>
    </message>
    <message>
        <source>%1 (left)</source>
        <translation>%1（已离开）</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>Partitions</source>
        <translation>分区</translation>
    </message>
    <message>
        <source>Lag</source>
        <translation>积压</translation>
    </message>
    <message>
        <source>idle</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Assignment</source>
        <translation>分配结果</translation>
    </message>
    <message>
        <source>Member id</source>
        <translation>成员 ID</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>%1 → target: %2</source>
        <translation>%1 → 目标：%2</translation>
    </message>
    <message>
        <source>before the rebalance: %1</source>
        <translation>再平衡之前：%1</translation>
    </message>
    <message>
        <source>nothing to do</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>has left</source>
        <translation>已离开</translation>
    </message>
    <message>
        <source>waits for the rebalance</source>
        <translation>等待再平衡</translation>
    </message>
    <message>
        <source>assignment unknown</source>
        <translation>分配未知</translation>
    </message>
    <message>
        <source>waits for %1</source>
        <translation>等待 %1</translation>
    </message>
    <message>
        <source>idle: nothing to do</source>
        <translation>空闲：未分到分区</translation>
    </message>
    <message>
        <source>%1 · gives up %2</source>
        <translation>%1 · 交出 %2</translation>
    </message>
    <message>
        <source>%1 · waits for %2 more</source>
        <translation>%1 · 还在等待 %2 个</translation>
    </message>
    <message>
        <source>%1 · lag %2</source>
        <translation>%1 · 积压 %2</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Subscribes to %1</source>
        <translation>订阅了 %1</translation>
    </message>
    <message>
        <source>Member epoch: %1</source>
        <translation>成员 Epoch：%1</translation>
    </message>
    <message>
        <source>%1 (at epoch %2)</source>
        <translation>%1（处于 Epoch %2）</translation>
    </message>
    <message>
        <source>Subscription</source>
        <translation>订阅</translation>
    </message>
    <message>
        <source>Process id: %1</source>
        <translation>进程 ID：%1</translation>
    </message>
    <message>
        <source>–</source>
        <translation>–</translation>
    </message>
    <message>
        <source>waits for an assignment</source>
        <translation>等待分配</translation>
    </message>
    <message numerus="yes">
        <source>%Ln tasks</source>
        <translation>
            <numerusform>%Ln 个任务</numerusform>
        </translation>
    </message>
    <message>
        <source>takes from %1</source>
        <translation>消费 %1</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>速率</translation>
    </message>
    <message>
        <source>Offsets that it committed, over %1. It had a backlog, so this is its full pace.</source>
        <translation>按该成员在 %1内提交的位移计算。期间有积压，因此这就是它的最高速率。</translation>
    </message>
    <message>
        <source>Offsets that it committed, over %1. It had no lasting backlog, so it may be able to do more.</source>
        <translation>按该成员在 %1内提交的位移计算。期间没有持续积压，因此它可能还能更快。</translation>
    </message>
</context>
<context>
    <name>groupscope::MenuBar</name>
    <message>
        <source>Menu bar</source>
        <translation>菜单栏</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>转到(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Connection</source>
        <translation>连接(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Page</source>
        <translation>页面(&amp;P)</translation>
    </message>
    <message>
        <source>Play&amp;back</source>
        <translation>回放(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>Open a recording…</source>
        <translation>打开录制文件…</translation>
    </message>
    <message>
        <source>Save a recording…</source>
        <translation>保存录制文件…</translation>
    </message>
    <message>
        <source>Save a picture of the window…</source>
        <translation>保存窗口截图…</translation>
    </message>
    <message>
        <source>Alerts…</source>
        <translation>告警…</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>设置…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>Copy a picture of the window</source>
        <translation>复制窗口截图</translation>
    </message>
    <message>
        <source>The picture is copied.</source>
        <translation>图片已复制。</translation>
    </message>
    <message>
        <source>Copy a command line for this view</source>
        <translation>复制可打开此视图的命令行</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>已复制：%1</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>放大文字</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>缩小文字</translation>
    </message>
    <message>
        <source>Usual text size</source>
        <translation>默认文字大小</translation>
    </message>
    <message>
        <source>Switch between light and dark</source>
        <translation>切换浅色和深色</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>使用手册</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>Copy diagnostics</source>
        <translation>复制诊断信息</translation>
    </message>
    <message>
        <source>Copied. It names your brokers and groups.</source>
        <translation>已复制。其中含有你的 Broker 和消费者组名称。</translation>
    </message>
    <message>
        <source>About Groupscope</source>
        <translation>关于 Groupscope</translation>
    </message>
    <message>
        <source>With larger text, the window would not fit this screen.</source>
        <translation>文字再大，窗口就会超出屏幕。</translation>
    </message>
    <message>
        <source>Text size: %1%</source>
        <translation>文字大小：%1%</translation>
    </message>
    <message>
        <source>Groupscope %1 shows what Kafka consumer groups are doing, and why.</source>
        <translation>Groupscope %1 展示 Kafka 消费者组在做什么，以及为什么。</translation>
    </message>
    <message>
        <source>It is free software under the GNU General Public License, version 3, and comes with no warranty. It is built on Qt %1, librdkafka and QCustomPlot.</source>
        <translation>它是自由软件，采用 GNU 通用公共许可证第 3 版，不提供任何担保。它基于 Qt %1、librdkafka 和 QCustomPlot 构建。</translation>
    </message>
    <message>
        <source>The Chinese was translated by a language model. The manual is in English only.</source>
        <translation>中文由语言模型翻译。使用手册目前只有英文版。</translation>
    </message>
</context>
<context>
    <name>groupscope::MessageModel</name>
    <message>
        <source>Partition</source>
        <translation>分区</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>位移</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Key</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Value</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>next for %1</source>
        <translation>%1 的下一条</translation>
    </message>
</context>
<context>
    <name>groupscope::MessageView</name>
    <message>
        <source>Time, key and headers</source>
        <translation>时间、Key 和消息头</translation>
    </message>
    <message>
        <source>Decoded</source>
        <translation>已解码</translation>
    </message>
    <message>
        <source>Hex</source>
        <translation>十六进制</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Value</translation>
    </message>
    <message>
        <source>No message is selected.</source>
        <translation>未选择消息。</translation>
    </message>
    <message>
        <source>Time: %1</source>
        <translation>时间：%1</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Key: %1</source>
        <translation>Key：%1</translation>
    </message>
    <message>
        <source>and %L1 more</source>
        <translation>以及另外 %L1 项</translation>
    </message>
    <message>
        <source>Not decoded. %1</source>
        <translation>未解码。%1</translation>
    </message>
</context>
<context>
    <name>groupscope::MessagesDialog</name>
    <message>
        <source>Earlier messages</source>
        <translation>更早的消息</translation>
    </message>
    <message>
        <source>Later messages</source>
        <translation>更晚的消息</translation>
    </message>
    <message>
        <source>Search keys, headers and values</source>
        <translation>搜索 Key、消息头和 Value</translation>
    </message>
    <message>
        <source>From this page on</source>
        <translation>从本页起</translation>
    </message>
    <message>
        <source>All partitions, last hour</source>
        <translation>所有分区，最近一小时</translation>
    </message>
    <message>
        <source>All partitions, last day</source>
        <translation>所有分区，最近一天</translation>
    </message>
    <message>
        <source>The whole topic</source>
        <translation>整个主题</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>匹配项</translation>
    </message>
    <message>
        <source>Show it among its neighbours</source>
        <translation>查看前后消息</translation>
    </message>
    <message>
        <source>Skip this message…</source>
        <translation>跳过此消息…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Messages of %1</source>
        <translation>%1 的消息</translation>
    </message>
    <message>
        <source>Reading commits nothing, and nothing read is stored.</source>
        <translation>查看消息不会提交位移，读到的内容也不会保存。</translation>
    </message>
    <message>
        <source>Searching… %1%, with %2 found.</source>
        <translation>正在搜索… %1%，已找到 %2 条。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>分区</translation>
    </message>
    <message>
        <source>Go to an offset or a time</source>
        <translation>转到位移或时间</translation>
    </message>
    <message>
        <source>Where to search</source>
        <translation>搜索范围</translation>
    </message>
    <message>
        <source>The oldest messages</source>
        <translation>最早的消息</translation>
    </message>
    <message>
        <source>The newest messages</source>
        <translation>最新的消息</translation>
    </message>
    <message>
        <source>This partition has no offset %1.</source>
        <translation>此分区没有位移 %1。</translation>
    </message>
    <message>
        <source>The messages cannot be read</source>
        <translation>无法读取消息</translation>
    </message>
    <message>
        <source>No message is here</source>
        <translation>这里没有消息</translation>
    </message>
    <message>
        <source>No record in the batch after the commit differs from its neighbours.</source>
        <translation>已提交位移之后的这批消息中，没有与前后消息不同的。</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>Nothing was found</source>
        <translation>未找到任何内容</translation>
    </message>
    <message>
        <source>Back to the messages</source>
        <translation>返回消息列表</translation>
    </message>
    <message>
        <source>Too much lies between the commit and this message to list it. Reset the partition to offset %1 instead.</source>
        <translation>已提交位移与此消息之间的消息太多，无法列出。请改为将该分区重置到位移 %1。</translation>
    </message>
    <message>
        <source>Offset or time</source>
        <translation>位移或时间</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>That message is no longer in the log.</source>
        <translation>该消息已不在日志中。</translation>
    </message>
</context>
<context>
    <name>groupscope::MetricsService</name>
    <message>
        <source>It is still connecting.</source>
        <translation>仍在连接。</translation>
    </message>
</context>
<context>
    <name>groupscope::MiniClusterLegend</name>
    <message>
        <source>Legend</source>
        <translation>图例</translation>
    </message>
    <message>
        <source>numbered as sent, coloured by partition</source>
        <translation>数字为发送顺序，颜色表示分区</translation>
    </message>
    <message>
        <source>numbered by offset, coloured by partition</source>
        <translation>数字为位移，颜色表示分区</translation>
    </message>
    <message>
        <source>numbered as sent, coloured by key</source>
        <translation>数字为发送顺序，颜色表示 Key</translation>
    </message>
    <message>
        <source>numbered by offset, coloured by key</source>
        <translation>数字为位移，颜色表示 Key</translation>
    </message>
    <message>
        <source>always fails</source>
        <translation>总是处理失败</translation>
    </message>
    <message>
        <source>not on all in-sync replicas</source>
        <translation>尚未复制到整个 ISR</translation>
    </message>
    <message>
        <source>delivered again</source>
        <translation>重复投递</translation>
    </message>
    <message>
        <source>commit, in its group&apos;s shape</source>
        <translation>已提交位移，形状表示组</translation>
    </message>
    <message>
        <source>commit</source>
        <translation>已提交位移</translation>
    </message>
    <message>
        <source>share group&apos;s start offset</source>
        <translation>共享组的起始位移</translation>
    </message>
    <message>
        <source>acquired</source>
        <translation>已获取</translation>
    </message>
    <message>
        <source>released</source>
        <translation>已释放</translation>
    </message>
    <message>
        <source>accepted</source>
        <translation>已接受</translation>
    </message>
    <message>
        <source>archived</source>
        <translation>已归档</translation>
    </message>
    <message>
        <source>assigned</source>
        <translation>已分配</translation>
    </message>
    <message>
        <source>moved</source>
        <translation>已迁移</translation>
    </message>
    <message>
        <source>being assigned</source>
        <translation>分配中</translation>
    </message>
    <message>
        <source>assigned, but not read</source>
        <translation>已分配但无法消费</translation>
    </message>
    <message>
        <source>poll interval used up</source>
        <translation>poll 间隔的已用时间</translation>
    </message>
</context>
<context>
    <name>groupscope::MiniClusterMenus</name>
    <message>
        <source>Compact</source>
        <translation>日志压实</translation>
    </message>
    <message>
        <source>Topic %1</source>
        <translation>主题 %1</translation>
    </message>
    <message>
        <source>Partition %1</source>
        <translation>分区 %1</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>消费者组 %1</translation>
    </message>
    <message>
        <source>Consumer %1</source>
        <translation>消费者 %1</translation>
    </message>
    <message>
        <source>Add a topic…</source>
        <translation>添加主题…</translation>
    </message>
    <message>
        <source>Brokers</source>
        <translation>Broker</translation>
    </message>
    <message>
        <source>Compact __consumer_offsets</source>
        <translation>压实 __consumer_offsets</translation>
    </message>
    <message>
        <source>Stop cleanly</source>
        <translation>正常停止</translation>
    </message>
    <message>
        <source>Crash</source>
        <translation>崩溃</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>重新启动</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>%L1 a second</source>
        <translation>每秒 %L1 条</translation>
    </message>
    <message>
        <source>Move to</source>
        <translation>移到</translation>
    </message>
    <message>
        <source>A new group</source>
        <translation>新的消费者组</translation>
    </message>
    <message>
        <source>Subscribe to…</source>
        <translation>订阅…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Add a consumer</source>
        <translation>添加消费者</translation>
    </message>
    <message>
        <source>Add a static consumer</source>
        <translation>添加静态消费者</translation>
    </message>
    <message>
        <source>Range, eager</source>
        <translation>Range，Eager</translation>
    </message>
    <message>
        <source>Round-robin, eager</source>
        <translation>Round-robin，Eager</translation>
    </message>
    <message>
        <source>Sticky, eager</source>
        <translation>Sticky，Eager</translation>
    </message>
    <message>
        <source>By hand, eager</source>
        <translation>手动，Eager</translation>
    </message>
    <message>
        <source>Sticky, cooperative</source>
        <translation>Sticky，协作式</translation>
    </message>
    <message>
        <source>Uniform, KIP-848</source>
        <translation>Uniform，KIP-848</translation>
    </message>
    <message>
        <source>Range, KIP-848</source>
        <translation>Range，KIP-848</translation>
    </message>
    <message>
        <source>Reset to earliest</source>
        <translation>重置到最早</translation>
    </message>
    <message>
        <source>Send one with a key</source>
        <translation>发送一条带 Key 的消息</translation>
    </message>
    <message>
        <source>Send one</source>
        <translation>发送一条</translation>
    </message>
    <message>
        <source>Stream with keys</source>
        <translation>连续发送带 Key 的消息</translation>
    </message>
    <message>
        <source>Stream</source>
        <translation>连续发送</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>Add a partition</source>
        <translation>添加分区</translation>
    </message>
    <message>
        <source>Let broker %1 recover</source>
        <translation>让 Broker %1 恢复</translation>
    </message>
    <message>
        <source>Stop broker %1 from copying</source>
        <translation>让 Broker %1 停止复制</translation>
    </message>
    <message>
        <source>Kill broker %1</source>
        <translation>终止 Broker %1</translation>
    </message>
    <message>
        <source>Subscription of %1</source>
        <translation>%1 的订阅</translation>
    </message>
    <message>
        <source>Subscribe</source>
        <translation>订阅</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Topics with commas between them, or one pattern between slashes, as in /orders-.*/.</source>
        <translation>多个主题用英文逗号分隔；正则订阅则把正则表达式写在两条斜杠之间，例如 /orders-.*/。</translation>
    </message>
    <message>
        <source>Add a topic</source>
        <translation>添加主题</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Chosen for you if empty</source>
        <translation>留空则自动命名</translation>
    </message>
    <message>
        <source>Partitions</source>
        <translation>分区</translation>
    </message>
    <message>
        <source>Replicas</source>
        <translation>副本</translation>
    </message>
    <message>
        <source>Keep records</source>
        <translation>一直保留</translation>
    </message>
    <message>
        <source>Small segments that soon expire</source>
        <translation>小日志段，很快过期</translation>
    </message>
    <message>
        <source>Retention</source>
        <translation>保留策略</translation>
    </message>
    <message>
        <source>Assign to %1</source>
        <translation>分配给 %1</translation>
    </message>
    <message>
        <source>Add a share group</source>
        <translation>添加共享组</translation>
    </message>
    <message>
        <source>Add a consumer group</source>
        <translation>添加消费者组</translation>
    </message>
    <message>
        <source>Send one that always fails</source>
        <translation>发送一条总是处理失败的消息</translation>
    </message>
    <message>
        <source>Messages without a key</source>
        <translation>不带 Key 的消息</translation>
    </message>
    <message>
        <source>In turn (RoundRobinPartitioner)</source>
        <translation>轮询（RoundRobinPartitioner）</translation>
    </message>
    <message>
        <source>A batch at a time (Java&apos;s default)</source>
        <translation>按批次粘性分区（Java 默认）</translation>
    </message>
</context>
<context>
    <name>groupscope::MiniClusterPanel</name>
    <message>
        <source>No group yet</source>
        <translation>还没有消费者组</translation>
    </message>
    <message>
        <source>Add a consumer.</source>
        <translation>请添加一个消费者。</translation>
    </message>
    <message>
        <source>Show the next group</source>
        <translation>显示下一个消费者组</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>计数</translation>
    </message>
    <message>
        <source>Lag</source>
        <translation>积压</translation>
    </message>
    <message>
        <source>%L1 sent · %L2 delivered · %L3 redelivered</source>
        <translation>已发送 %L1 · 已投递 %L2 · 重复投递 %L3</translation>
    </message>
    <message>
        <source>%1 · %L2 lost</source>
        <translation>%1 · 丢失 %L2</translation>
    </message>
    <message>
        <source>Nothing has been committed yet.</source>
        <translation>尚未提交任何位移。</translation>
    </message>
    <message>
        <source>%1 · %L2 archived</source>
        <translation>%1 · 已归档 %L2</translation>
    </message>
    <message>
        <source>%1 · failed commits: %L2</source>
        <translation>%1 · 提交失败 %L2</translation>
    </message>
</context>
<context>
    <name>groupscope::MiniClusterSettings</name>
    <message>
        <source>Settings of the set-up</source>
        <translation>场景设置</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Partitions</source>
        <translation>分区</translation>
    </message>
    <message>
        <source>Kafka can add partitions to a topic, but never remove one.</source>
        <translation>Kafka 的主题只能增加分区，不能减少。</translation>
    </message>
    <message>
        <source>Replicas</source>
        <translation>副本</translation>
    </message>
    <message>
        <source>Producer&apos;s rate</source>
        <translation>生产速率</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>消费者组</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 秒</translation>
    </message>
    <message>
        <source>Kafka&apos;s default is %1.</source>
        <translation>Kafka 的默认值是 %1。</translation>
    </message>
    <message>
        <source>off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>Kafka&apos;s default is 500. While it is off here, consumers take single messages, commit by the clock and are never evicted.</source>
        <translation>Kafka 的默认值是 500。在这里关闭时，消费者逐条消费、定时提交，也不会被踢出组。</translation>
    </message>
    <message>
        <source>%L1/s</source>
        <translation>%L1/秒</translation>
    </message>
    <message>
        <source>Each consumer&apos;s rate</source>
        <translation>每个消费者的速率</translation>
    </message>
    <message>
        <source>mixed</source>
        <translation>各不相同</translation>
    </message>
    <message>
        <source>up</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>not copying</source>
        <translation>已停止复制</translation>
    </message>
    <message>
        <source>down</source>
        <translation>已宕机</translation>
    </message>
    <message>
        <source>Broker %1</source>
        <translation>Broker %1</translation>
    </message>
</context>
<context>
    <name>groupscope::MiniClusterView</name>
    <message>
        <source>The More button has a menu for everything on it.</source>
        <translation>图中每个对象的菜单都可以在“更多”按钮中找到。</translation>
    </message>
    <message>
        <source>Send a message or add a consumer, and a topic comes with it.</source>
        <translation>发送一条消息或添加一个消费者，主题会随之创建。</translation>
    </message>
    <message>
        <source>%1, to a new group</source>
        <translation>%1，移到新的消费者组</translation>
    </message>
    <message>
        <source>consumer %1</source>
        <translation>消费者 %1</translation>
    </message>
    <message>
        <source>Subscribes to %1</source>
        <translation>订阅了 %1</translation>
    </message>
    <message>
        <source>Holds nothing</source>
        <translation>未持有分区</translation>
    </message>
    <message>
        <source>Holds %1</source>
        <translation>持有 %1</translation>
    </message>
    <message>
        <source>Takes up to %1; has received %2</source>
        <translation>最多处理 %1；已收到 %2</translation>
    </message>
    <message>
        <source>Lag %1; commits every %2</source>
        <translation>积压 %1；每 %2提交一次</translation>
    </message>
    <message>
        <source>Its mark under each log is its commit: the next offset to read.</source>
        <translation>每条日志下方的标记是该组的已提交位移，即下一条待消费消息的位移。</translation>
    </message>
    <message>
        <source>%1: start %2, end %3</source>
        <translation>%1：起点 %2，末端 %3</translation>
    </message>
    <message>
        <source>Led by broker %1</source>
        <translation>Leader 副本在 Broker %1 上</translation>
    </message>
    <message>
        <source>No leader answers</source>
        <translation>Leader 副本无响应</translation>
    </message>
    <message>
        <source>%1 has committed %2</source>
        <translation>%1 已提交 %2</translation>
    </message>
    <message>
        <source>Without a key, messages go to the partitions in turn.</source>
        <translation>没有 Key 时，消息轮流进入各分区。</translation>
    </message>
    <message>
        <source>Key %1 goes to partition %2</source>
        <translation>Key %1 进入分区 %2</translation>
    </message>
    <message>
        <source>The playground is empty</source>
        <translation>练习场是空的</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>集群</translation>
    </message>
    <message>
        <source>Lag %1. Its mark under each log is its start offset.</source>
        <translation>积压 %1。每条日志下方的标记是该组的起始位移。</translation>
    </message>
    <message>
        <source>%1 has the start offset %2</source>
        <translation>%1 的起始位移是 %2</translation>
    </message>
    <message>
        <source>The last rebalance moved it from %1 to %2</source>
        <translation>上次再平衡把它从 %1 迁移到了 %2</translation>
    </message>
    <message>
        <source>The number after @ is the record&apos;s own offset in __consumer_offsets.</source>
        <translation>@ 后面的数字是这条记录自身在 __consumer_offsets 中的位移。</translation>
    </message>
    <message>
        <source>The leader of this partition is the coordinator of %1.</source>
        <translation>这个分区的 Leader 所在的 Broker 就是 %1 的协调器。</translation>
    </message>
    <message>
        <source>Without a key, %1 messages go to one partition, and then another is drawn at random.</source>
        <translation>没有 Key 时，连续 %1 条消息进入同一个分区，然后随机选择下一个分区。</translation>
    </message>
    <message>
        <source>&quot;…&quot; stands for earlier messages, or for the zeros in a segment file&apos;s name.</source>
        <translation>“…”表示更早的消息，或日志段文件名开头省略的 0。</translation>
    </message>
</context>
<context>
    <name>groupscope::Notifier</name>
    <message>
        <source>Wallboard</source>
        <translation>监控大屏</translation>
    </message>
    <message>
        <source>Alerts…</source>
        <translation>告警…</translation>
    </message>
    <message>
        <source>Snooze all for an hour</source>
        <translation>全部静默一小时</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Groupscope: no alert is firing</source>
        <translation>Groupscope：没有告警</translation>
    </message>
    <message numerus="yes">
        <source>Groupscope: %Ln alerts</source>
        <translation>
            <numerusform>Groupscope：%Ln 条告警</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 个</translation>
    </message>
    <message>
        <source>This desktop has no notification service and no tray; desktop notifications can be turned off under Alerts.</source>
        <translation>此桌面没有通知服务，也没有托盘；可以在“告警”中关闭桌面通知。</translation>
    </message>
</context>
<context>
    <name>groupscope::OpenClusters</name>
    <message>
        <source>Demo (simulated)</source>
        <translation>演示（模拟）</translation>
    </message>
    <message>
        <source>Its profile no longer exists.</source>
        <translation>对应的连接配置已不存在。</translation>
    </message>
    <message>
        <source>Nothing has been read for %1.</source>
        <translation>已有 %1没有读到数据。</translation>
    </message>
</context>
<context>
    <name>groupscope::OverviewPage</name>
    <message>
        <source>Need attention</source>
        <translation>需要关注</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>消费者组</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Brokers</source>
        <translation>Broker</translation>
    </message>
    <message>
        <source>Groups that need attention</source>
        <translation>需要关注的消费者组</translation>
    </message>
    <message>
        <source>Recent rebalances</source>
        <translation>最近的再平衡</translation>
    </message>
    <message>
        <source>flow</source>
        <translation>流向</translation>
    </message>
    <message>
        <source>Who reads what</source>
        <translation>消费关系</translation>
    </message>
    <message>
        <source>Recent rebalances (last %1 ago)</source>
        <translation>最近的再平衡（上一次在 %1前）</translation>
    </message>
    <message>
        <source>No group needs attention</source>
        <translation>没有消费者组需要关注</translation>
    </message>
    <message>
        <source>No group is known to need attention</source>
        <translation>未发现需要关注的消费者组</translation>
    </message>
    <message>
        <source>%1 urgent</source>
        <translation>%1 个紧急</translation>
    </message>
    <message>
        <source>none urgent</source>
        <translation>无紧急情况</translation>
    </message>
    <message>
        <source>as far as is known</source>
        <translation>就目前所知</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>至少 %1</translation>
    </message>
    <message>
        <source>%1 with members</source>
        <translation>%1 个有成员</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>概览</translation>
    </message>
    <message>
        <source>Incidents that are over</source>
        <translation>已结束的故障</translation>
    </message>
    <message>
        <source>None is known</source>
        <translation>没有已知记录</translation>
    </message>
    <message>
        <source>Earlier in the recording</source>
        <translation>录制文件中较早的故障</translation>
    </message>
    <message>
        <source>While you were away</source>
        <translation>你离开期间</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>No past incident is known.</source>
        <translation>没有已知的历史故障。</translation>
    </message>
    <message>
        <source>reads it; wider for more traffic</source>
        <translation>正在消费；流量越大线越粗</translation>
    </message>
    <message>
        <source>has commits there, but no reader</source>
        <translation>有已提交位移，但无人消费</translation>
    </message>
    <message>
        <source>%1 of %2 in view</source>
        <translation>显示 %1 项，共 %2 项</translation>
    </message>
    <message>
        <source>the newest %1 of %2</source>
        <translation>共 %2 个，显示最新的 %1 个</translation>
    </message>
    <message>
        <source>The %1 most urgent of %2 groups</source>
        <translation>%2 个消费者组中最紧急的 %1 个</translation>
    </message>
</context>
<context>
    <name>groupscope::OwnershipView</name>
    <message>
        <source>Who owned each partition when</source>
        <translation>各分区在何时由谁持有</translation>
    </message>
    <message>
        <source>No member is known to have held a partition.</source>
        <translation>未发现持有过分区的成员。</translation>
    </message>
    <message>
        <source>Nobody held it.</source>
        <translation>当时无人持有。</translation>
    </message>
    <message>
        <source>Nothing is known of that time.</source>
        <translation>没有该时刻的数据。</translation>
    </message>
    <message>
        <source>Held by %1 since %2.</source>
        <translation>自 %2 起由 %1 持有。</translation>
    </message>
    <message>
        <source>Held by %1 since %2 or earlier.</source>
        <translation>自 %2 或更早起由 %1 持有。</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%2 时的 %1</translation>
    </message>
    <message>
        <source>the group&apos;s workers</source>
        <translation>该组的消费者</translation>
    </message>
</context>
<context>
    <name>groupscope::Page</name>
    <message>
        <source>On the full screen</source>
        <translation>正在全屏显示</translation>
    </message>
    <message>
        <source>Esc there brings it back.</source>
        <translation>在全屏窗口中按 Esc 即可返回。</translation>
    </message>
    <message>
        <source>Reading the cluster…</source>
        <translation>正在读取集群…</translation>
    </message>
    <message>
        <source>This time is not loaded</source>
        <translation>此时刻的数据尚未加载</translation>
    </message>
    <message>
        <source>No group is known at this time</source>
        <translation>此时没有已知的消费者组</translation>
    </message>
    <message>
        <source>The recording has no reading of a group from then.</source>
        <translation>录制文件中没有当时任何消费者组的采集数据。</translation>
    </message>
    <message>
        <source>Groupscope has no reading of a group from then. Go live and open a group to load its past from the cluster.</source>
        <translation>Groupscope 没有当时任何消费者组的采集数据。请回到实时并打开一个消费者组，以便从集群加载其历史。</translation>
    </message>
    <message>
        <source>The groups could not all be listed</source>
        <translation>未能列出全部消费者组</translation>
    </message>
    <message>
        <source>No consumer groups</source>
        <translation>没有消费者组</translation>
    </message>
    <message>
        <source>A group appears here once a consumer joins or commits. If you expect some, your login may lack the right to describe them, or the service may not list stopped ones: add one by name under Groups.</source>
        <translation>有消费者加入或提交位移后，消费者组就会出现在这里。如果与预期不符，可能是你的账号缺少 Describe 权限，或该服务不列出已停止的消费者组：可在“消费者组”页按名称添加。</translation>
    </message>
    <message>
        <source>Loading this time…</source>
        <translation>正在加载此时刻的数据…</translation>
    </message>
    <message>
        <source>It is older than what memory holds, and history is not kept on disk.</source>
        <translation>内存中已没有这么早的数据，磁盘上也未保存历史。</translation>
    </message>
</context>
<context>
    <name>groupscope::PartitionModel</name>
    <message>
        <source>Topic</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>分区</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Committed</source>
        <translation>已提交</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>End</source>
        <translation>末端</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Lag</source>
        <translation>积压</translation>
    </message>
    <message>
        <source>Time lag</source>
        <translation>时间延迟</translation>
    </message>
    <message>
        <source>Member</source>
        <translation>成员</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>stalled</source>
        <translation>卡住</translation>
    </message>
    <message>
        <source>nobody</source>
        <translation>无人</translation>
    </message>
    <message>
        <source>%1 (stale)</source>
        <translation>%1（已过时）</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>Log start</source>
        <translation>日志起点</translation>
    </message>
    <message>
        <source>Start offset</source>
        <translation>起始位移</translation>
    </message>
</context>
<context>
    <name>groupscope::Playback</name>
    <message>
        <source>A rebalance is about to begin. %1.</source>
        <translation>再平衡即将开始。%1。</translation>
    </message>
    <message>
        <source>Step %1 of %2: %3</source>
        <translation>第 %1 步，共 %2 步：%3</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
</context>
<context>
    <name>groupscope::PlaybackBar</name>
    <message>
        <source>To the end</source>
        <translation>跳到结尾</translation>
    </message>
    <message>
        <source>Go live</source>
        <translation>回到实时</translation>
    </message>
    <message>
        <source>Go to a time (T)</source>
        <translation>跳转到指定时间 (T)</translation>
    </message>
    <message>
        <source>Go to a time</source>
        <translation>跳转到指定时间</translation>
    </message>
    <message>
        <source>Go live (L)</source>
        <translation>回到实时 (L)</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Speed (&lt; and &gt;), and skipping quiet time (S)</source>
        <translation>速度（&lt; 和 &gt;），以及跳过平静时段 (S)</translation>
    </message>
    <message>
        <source>%L1×</source>
        <translation>%L1×</translation>
    </message>
    <message>
        <source>Skip quiet time	S</source>
        <translation>跳过平静时段	S</translation>
    </message>
    <message>
        <source>%L1× skip</source>
        <translation>%L1× 跳过</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>实时</translation>
    </message>
    <message>
        <source>No rebalance is known to be under way at this moment.</source>
        <translation>未发现此刻有再平衡在进行。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Read it</source>
        <translation>读取</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>跳转</translation>
    </message>
    <message>
        <source>Local time</source>
        <translation>本地时间</translation>
    </message>
    <message>
        <source>03:12, or 2027-01-15 03:12:45</source>
        <translation>03:12 或 2027-01-15 03:12:45</translation>
    </message>
    <message>
        <source>Write a time as 03:12 or 03:12:45, after a date such as 2027-01-15 if need be.</source>
        <translation>时间请写作 03:12 或 03:12:45，必要时在前面加上 2027-01-15 这样的日期。</translation>
    </message>
    <message>
        <source>Every page shows this moment. Open a group to load its past in more detail.</source>
        <translation>所有页面显示的都是这一时刻。打开消费者组可加载其更详细的历史。</translation>
    </message>
    <message>
        <source>Previous rebalance</source>
        <translation>上一次再平衡</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>后退一步</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>前进一步</translation>
    </message>
    <message>
        <source>Next rebalance</source>
        <translation>下一次再平衡</translation>
    </message>
    <message>
        <source>Go to a time…</source>
        <translation>跳到某个时刻…</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>减速</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>加速</translation>
    </message>
    <message>
        <source>Skip quiet time, or stop skipping</source>
        <translation>开启或关闭“跳过平静时段”</translation>
    </message>
</context>
<context>
    <name>groupscope::PlaygroundPage</name>
    <message>
        <source>Run it for real…</source>
        <translation>在真实集群上运行…</translation>
    </message>
    <message>
        <source>Groupscope playground</source>
        <translation>Groupscope 练习场</translation>
    </message>
</context>
<context>
    <name>groupscope::PlaygroundToolbar</name>
    <message>
        <source>Cluster</source>
        <translation>集群</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>分配图</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Lesson…</source>
        <translation>课程…</translation>
    </message>
    <message>
        <source>Choose a lesson</source>
        <translation>选择课程</translation>
    </message>
    <message>
        <source>Partitions, replicas, rates, intervals and brokers</source>
        <translation>分区、副本、速率、时间间隔和 Broker</translation>
    </message>
    <message>
        <source>Choose a lesson (L)</source>
        <translation>选择课程 (L)</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>放映</translation>
    </message>
    <message>
        <source>Leave full screen (Esc)</source>
        <translation>退出全屏 (Esc)</translation>
    </message>
    <message>
        <source>Full screen, for a projector and a clicker (F5)</source>
        <translation>全屏，适合投影仪和翻页笔 (F5)</translation>
    </message>
</context>
<context>
    <name>groupscope::PlaygroundView</name>
    <message>
        <source>%1 · %2 of %3</source>
        <translation>%1 · %2/%3</translation>
    </message>
    <message>
        <source>A line joins each partition to its consumer, in that consumer&apos;s colour. The filled part of a bar is lag.</source>
        <translation>连线把分区连到它的消费者，颜色表示消费者。横条中填色的部分是积压。</translation>
    </message>
    <message>
        <source>Each lane is a partition, in the colour of the consumer that held it. In a gap, nobody held it.</source>
        <translation>每一行是一个分区，颜色表示当时持有它的消费者。空白表示无人持有。</translation>
    </message>
</context>
<context>
    <name>groupscope::ProfileForm</name>
    <message>
        <source>Cluster</source>
        <translation>集群</translation>
    </message>
    <message>
        <source>Network and scope</source>
        <translation>网络与范围</translation>
    </message>
    <message>
        <source>Further properties</source>
        <translation>其他属性</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Address map</source>
        <translation>地址映射</translation>
    </message>
    <message>
        <source>SSH host</source>
        <translation>SSH 主机</translation>
    </message>
    <message>
        <source>user@bastion, or a name from your SSH configuration</source>
        <translation>user@bastion，或 SSH 配置中的名称</translation>
    </message>
    <message>
        <source>Only these groups</source>
        <translation>仅限这些消费者组</translation>
    </message>
    <message>
        <source>Only these topics</source>
        <translation>仅限这些主题</translation>
    </message>
    <message>
        <source>The address, if left empty</source>
        <translation>留空则使用地址</translation>
    </message>
    <message>
        <source>Optional: read at each connection</source>
        <translation>可选：每次连接时读取</translation>
    </message>
    <message>
        <source>Bootstrap servers</source>
        <translation>Bootstrap 地址</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Have a client.properties? Drop it here to fill all this in.</source>
        <translation>手头有 client.properties？拖到这里即可自动填写。</translation>
    </message>
    <message>
        <source>The map is for brokers that advertise an address you cannot reach, as in Docker or behind a port-forward. Certificates are still checked against the advertised name.</source>
        <translation>如果 Broker 的公布地址（advertised.listeners）无法访问，例如在 Docker 中或经过端口转发，可使用地址映射。证书仍按公布的主机名校验。</translation>
    </message>
    <message>
        <source>With an SSH host, every broker is reached through the system&apos;s ssh, with your keys or agent.</source>
        <translation>填写 SSH 主机后，所有 Broker 都通过系统的 ssh 访问，使用你的密钥或 ssh-agent。</translation>
    </message>
    <message>
        <source>A group&apos;s lag always counts all of its topics, whichever are listed.</source>
        <translation>无论此处列出哪些主题，消费者组的积压始终按其全部主题计算。</translation>
    </message>
    <message>
        <source>Properties file</source>
        <translation>属性文件</translation>
    </message>
    <message>
        <source>librdkafka properties</source>
        <translation>librdkafka 属性</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝色</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>绿色</translation>
    </message>
    <message>
        <source>Amber</source>
        <translation>琥珀色</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>红色</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>紫色</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>粉色</translation>
    </message>
    <message>
        <source>Hosted service</source>
        <translation>托管服务</translation>
    </message>
    <message>
        <source>Seconds between polls</source>
        <translation>轮询间隔（秒）</translation>
    </message>
    <message>
        <source>Load the past of all groups</source>
        <translation>加载所有消费者组的历史</translation>
    </message>
    <message>
        <source>Schema registry</source>
        <translation>Schema Registry</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>Login</source>
        <translation>认证信息</translation>
    </message>
    <message>
        <source>user:password, or key:secret</source>
        <translation>用户名:密码，或 key:secret</translation>
    </message>
    <message>
        <source>Or a bearer token</source>
        <translation>或 Bearer 令牌</translation>
    </message>
    <message>
        <source>Trust store</source>
        <translation>信任库</translation>
    </message>
    <message>
        <source>The system&apos;s, if left empty</source>
        <translation>留空则使用系统信任库</translation>
    </message>
    <message>
        <source>Trust store password</source>
        <translation>信任库密码</translation>
    </message>
    <message>
        <source>Key store</source>
        <translation>密钥库</translation>
    </message>
    <message>
        <source>If it asks for a client certificate</source>
        <translation>要求客户端证书时填写</translation>
    </message>
    <message>
        <source>Key store password</source>
        <translation>密钥库密码</translation>
    </message>
    <message>
        <source>It is asked only when you open messages that name a schema.</source>
        <translation>只有打开带 Schema 的消息时，才会请求 Schema Registry。</translation>
    </message>
</context>
<context>
    <name>groupscope::PropertyEditor</name>
    <message>
        <source>Key, such as client.id</source>
        <translation>属性名，例如 client.id</translation>
    </message>
    <message>
        <source>Key %1</source>
        <translation>属性名 %1</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Value %1</source>
        <translation>值 %1</translation>
    </message>
    <message>
        <source>Further property %1 needs a key such as client.id, with the value beside it.</source>
        <translation>“其他属性”的第 %1 项缺少 client.id 这样的属性名，值请填在旁边。</translation>
    </message>
</context>
<context>
    <name>groupscope::QuietGroupModel</name>
    <message>
        <source>Group</source>
        <translation>消费者组</translation>
    </message>
    <message>
        <source>Quiet for</source>
        <translation>不活跃时长</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>至少 %1</translation>
    </message>
    <message>
        <source>Known from</source>
        <translation>依据</translation>
    </message>
    <message>
        <source>watching its commits</source>
        <translation>对提交的监控</translation>
    </message>
    <message>
        <source>its last commit</source>
        <translation>最后一次提交</translation>
    </message>
    <message>
        <source>its last member&apos;s leaving</source>
        <translation>最后一个成员离开</translation>
    </message>
    <message>
        <source>At %1, by the cluster&apos;s offsets log</source>
        <translation>据集群的位移日志，发生于 %1</translation>
    </message>
    <message>
        <source>Lag</source>
        <translation>积压</translation>
    </message>
    <message>
        <source>Reading the cluster&apos;s offsets log… %1%</source>
        <translation>正在读取集群的位移日志… %1%</translation>
    </message>
    <message>
        <source>%1 A group may have been quiet for longer than Groupscope has watched it.</source>
        <translation>%1消费者组实际不活跃的时间可能比 Groupscope 监控它的时间更长。</translation>
    </message>
</context>
<context>
    <name>groupscope::RangeChoice</name>
    <message>
        <source>5 min</source>
        <translation>5 分钟</translation>
    </message>
    <message>
        <source>15 min</source>
        <translation>15 分钟</translation>
    </message>
    <message>
        <source>1 h</source>
        <translation>1 小时</translation>
    </message>
    <message>
        <source>6 h</source>
        <translation>6 小时</translation>
    </message>
    <message>
        <source>24 h</source>
        <translation>24 小时</translation>
    </message>
    <message>
        <source>7 d</source>
        <translation>7 天</translation>
    </message>
    <message>
        <source>Back to now</source>
        <translation>回到现在</translation>
    </message>
</context>
<context>
    <name>groupscope::RebalanceModel</name>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>消费者组</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Moved</source>
        <translation>已迁移</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>停顿</translation>
    </message>
    <message>
        <source>The longest that a partition had no owner. The log does not have it for an eager rebalance.</source>
        <translation>分区无人持有的最长时间。对于 Eager 再平衡，位移日志中没有这项数据。</translation>
    </message>
    <message>
        <source>Lag added</source>
        <translation>新增积压</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>依据</translation>
    </message>
    <message>
        <source>log, %1</source>
        <translation>日志，%1</translation>
    </message>
    <message>
        <source>sampled, %1</source>
        <translation>采样，%1</translation>
    </message>
    <message>
        <source>Put the playhead just before it</source>
        <translation>跳转到此次再平衡之前</translation>
    </message>
    <message>
        <source>%1 rebalances in %2: %3</source>
        <translation>%2内 %1 次再平衡：%3</translation>
    </message>
    <message>
        <source>%1 (not finished)</source>
        <translation>%1（未完成）</translation>
    </message>
</context>
<context>
    <name>groupscope::RebalancePane</name>
    <message>
        <source>Rebalances</source>
        <translation>再平衡</translation>
    </message>
    <message>
        <source>Copy as Markdown</source>
        <translation>复制为 Markdown</translation>
    </message>
    <message>
        <source>Looking for rebalances</source>
        <translation>正在查找再平衡</translation>
    </message>
    <message>
        <source>No rebalance is known</source>
        <translation>没有已知的再平衡</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>The selected rebalance, or the latest, for a ticket or for slides</source>
        <translation>导出所选（或最近一次）再平衡，用于工单或幻灯片</translation>
    </message>
    <message>
        <source>Export as pictures…</source>
        <translation>导出为图片…</translation>
    </message>
</context>
<context>
    <name>groupscope::RebalanceSlide</name>
    <message>
        <source>No owner</source>
        <translation>无人持有</translation>
    </message>
    <message>
        <source>Rebalance of %1 (%2)</source>
        <translation>%1 的再平衡（%2）</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>再平衡之前</translation>
    </message>
    <message>
        <source>This is what each member held before the rebalance.</source>
        <translation>这是再平衡之前各成员持有的分区。</translation>
    </message>
    <message>
        <source>Step %1 of %2 · %3</source>
        <translation>第 %1 步，共 %2 步 · %3</translation>
    </message>
    <message>
        <source>held before too</source>
        <translation>原本就持有</translation>
    </message>
    <message>
        <source>new to this member</source>
        <translation>新分到的</translation>
    </message>
    <message>
        <source>nobody reads it</source>
        <translation>无人消费</translation>
    </message>
    <message>
        <source>The group has no members.</source>
        <translation>该组没有成员。</translation>
    </message>
    <message>
        <source>Members that are not shown: %L1</source>
        <translation>另有 %L1 个成员未显示</translation>
    </message>
    <message>
        <source>holds nothing</source>
        <translation>未持有分区</translation>
    </message>
    <message>
        <source>%L1 more</source>
        <translation>另有 %L1 个</translation>
    </message>
</context>
<context>
    <name>groupscope::RecordingDialog</name>
    <message>
        <source>Save a recording</source>
        <translation>保存录制文件</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>One file that opens without the cluster. It has names, hosts and offsets, but no secret and no record&apos;s content.</source>
        <translation>保存为单个文件，无需连接集群即可打开。其中含有名称、主机和位移，但不含凭据和消息内容。</translation>
    </message>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>To</source>
        <translation>到</translation>
    </message>
    <message>
        <source>All groups</source>
        <translation>所有消费者组</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>仅 %1</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>消费者组</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
    <message>
        <source>Recordings (*.groupscope)</source>
        <translation>录制文件 (*.groupscope)</translation>
    </message>
    <message>
        <source>Give two times, the earlier first, as in 2027-01-15 03:12:45.</source>
        <translation>请填写两个时间，较早的在前，例如 2027-01-15 03:12:45。</translation>
    </message>
    <message>
        <source>That file exists. Save again to replace it.</source>
        <translation>该文件已存在。再次保存将替换它。</translation>
    </message>
    <message>
        <source>Waiting for the stored history…</source>
        <translation>正在等待历史数据加载…</translation>
    </message>
    <message>
        <source>%1 Save again to save only what is in memory.</source>
        <translation>%1 再次保存将只保存内存中的内容。</translation>
    </message>
    <message>
        <source>The time before %1 found no room in memory, and history is not kept on disk. Save again to save the rest.</source>
        <translation>内存中放不下 %1 之前的历史，而磁盘上也没有保存历史。再次保存将保存其余部分。</translation>
    </message>
    <message>
        <source>Saving: %1%</source>
        <translation>正在保存：%1%</translation>
    </message>
</context>
<context>
    <name>groupscope::RecordingSource</name>
    <message>
        <source>%1 has no readings in it.</source>
        <translation>%1 中没有采集数据。</translation>
    </message>
</context>
<context>
    <name>groupscope::ResetForm</name>
    <message>
        <source>Earliest</source>
        <translation>最早</translation>
    </message>
    <message>
        <source>Latest</source>
        <translation>最新</translation>
    </message>
    <message>
        <source>A time</source>
        <translation>指定时间</translation>
    </message>
    <message>
        <source>Back by</source>
        <translation>回退时长</translation>
    </message>
    <message>
        <source>An offset</source>
        <translation>指定位移</translation>
    </message>
    <message>
        <source>Shift by</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>A CSV file</source>
        <translation>CSV 文件</translation>
    </message>
    <message>
        <source>Another group</source>
        <translation>另一个消费者组</translation>
    </message>
    <message>
        <source>By hand</source>
        <translation>手动</translation>
    </message>
    <message>
        <source>Browse for a file</source>
        <translation>浏览文件</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Partitions</source>
        <translation>分区</translation>
    </message>
    <message>
        <source>All that have a commit. Or topics and partitions, as in: orders:0,2-4 refunds</source>
        <translation>默认为所有已提交过位移的分区。也可指定主题和分区，例如：orders:0,2-4 refunds</translation>
    </message>
    <message>
        <source>Move to</source>
        <translation>重置到</translation>
    </message>
    <message>
        <source>Choose a file of offsets</source>
        <translation>选择位移文件</translation>
    </message>
    <message>
        <source>The group&apos;s id</source>
        <translation>消费者组 ID</translation>
    </message>
    <message>
        <source>The group reads everything that is retained again.</source>
        <translation>消费者组将重新消费所有仍保留的消息。</translation>
    </message>
    <message>
        <source>The group skips all that it has not read.</source>
        <translation>消费者组将跳过所有未消费的消息。</translation>
    </message>
    <message>
        <source>In %1, unless you add a zone.</source>
        <translation>未注明时区则按 %1。</translation>
    </message>
    <message>
        <source>From now.</source>
        <translation>从现在往前算。</translation>
    </message>
    <message>
        <source>The same on each partition, within its log.</source>
        <translation>各分区使用同一位移，但不会超出各自的日志范围。</translation>
    </message>
    <message>
        <source>Negative reads again, and positive skips.</source>
        <translation>负数表示回退并重新消费，正数表示跳过。</translation>
    </message>
    <message>
        <source>Rows of topic,partition,offset.</source>
        <translation>每行为 topic,partition,offset。</translation>
    </message>
    <message>
        <source>Takes over that group&apos;s commits.</source>
        <translation>沿用该消费者组的已提交位移。</translation>
    </message>
    <message>
        <source>Drag each commit along its log below.</source>
        <translation>请在下方沿日志拖动各分区的已提交位移。</translation>
    </message>
    <message>
        <source>The first record from %1 in %2 (%3).</source>
        <translation>%1（时区 %2，即 %3）起的第一条消息。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>The new group&apos;s group.id</source>
        <translation>新组的 group.id</translation>
    </message>
    <message>
        <source>Topics and partitions, as in: orders:0,2-4 refunds. A copy needs none.</source>
        <translation>主题和分区，例如：orders:0,2-4 refunds。复制时无需填写。</translation>
    </message>
</context>
<context>
    <name>groupscope::SchemaChoice</name>
    <message>
        <source>Schema</source>
        <translation>Schema</translation>
    </message>
    <message>
        <source>Schema: %1</source>
        <translation>Schema：%1</translation>
    </message>
    <message>
        <source>From the schema registry</source>
        <translation>来自 Schema Registry</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>来自文件…</translation>
    </message>
    <message>
        <source>Choose a schema for this topic&apos;s values</source>
        <translation>为此主题的 Value 选择 Schema</translation>
    </message>
    <message>
        <source>Schemas (*.avsc *.proto *.desc *.pb *.binpb *.protoset);;All files (*)</source>
        <translation>Schema (*.avsc *.proto *.desc *.pb *.binpb *.protoset);;所有文件 (*)</translation>
    </message>
    <message>
        <source>The message that a record names, or else the first</source>
        <translation>使用消息自身指定的类型，未指定则用第一个</translation>
    </message>
</context>
<context>
    <name>groupscope::Scrubber</name>
    <message>
        <source>Playhead. Left and Right move it; the wheel zooms.</source>
        <translation>播放位置。用左右方向键移动，用滚轮缩放。</translation>
    </message>
    <message>
        <source>A rebalance, at %1</source>
        <translation>再平衡，%1</translation>
    </message>
</context>
<context>
    <name>groupscope::SecretsDialog</name>
    <message>
        <source>Log in</source>
        <translation>登录</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>%1 needs a secret. It goes to the system&apos;s keychain; if there is none, it is kept until Groupscope ends.</source>
        <translation>%1 需要凭据。凭据会存入系统密钥环；如果没有密钥环，则只保留到 Groupscope 退出。</translation>
    </message>
    <message>
        <source>Fill in every field.</source>
        <translation>请填写所有输入框。</translation>
    </message>
</context>
<context>
    <name>groupscope::SecurityForm</name>
    <message>
        <source>Plaintext</source>
        <translation>明文</translation>
    </message>
    <message>
        <source>TLS</source>
        <translation>TLS</translation>
    </message>
    <message>
        <source>Mutual TLS</source>
        <translation>双向 TLS</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Kerberos</source>
        <translation>Kerberos</translation>
    </message>
    <message>
        <source>OAuth</source>
        <translation>OAuth</translation>
    </message>
    <message>
        <source>MSK IAM</source>
        <translation>MSK IAM</translation>
    </message>
    <message>
        <source>Trust store</source>
        <translation>信任库</translation>
    </message>
    <message>
        <source>The system&apos;s, if left empty</source>
        <translation>留空则使用系统信任库</translation>
    </message>
    <message>
        <source>If it has one</source>
        <translation>没有则留空</translation>
    </message>
    <message>
        <source>Key store</source>
        <translation>密钥库</translation>
    </message>
    <message>
        <source>PEM, PKCS#12 or JKS</source>
        <translation>PEM、PKCS#12 或 JKS</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>证书</translation>
    </message>
    <message>
        <source>If it is a file of its own</source>
        <translation>证书为单独文件时填写</translation>
    </message>
    <message>
        <source>If it is not the store&apos;s</source>
        <translation>与密钥库密码不同时填写</translation>
    </message>
    <message>
        <source>User name</source>
        <translation>用户名</translation>
    </message>
    <message>
        <source>Keytab</source>
        <translation>Keytab 文件</translation>
    </message>
    <message>
        <source>Your own ticket, if left empty</source>
        <translation>留空则使用你自己的票据</translation>
    </message>
    <message>
        <source>Principal</source>
        <translation>Principal</translation>
    </message>
    <message>
        <source>watcher@EXAMPLE.COM</source>
        <translation>watcher@EXAMPLE.COM</translation>
    </message>
    <message>
        <source>Service name</source>
        <translation>服务名</translation>
    </message>
    <message>
        <source>Token address</source>
        <translation>令牌地址</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>Scope</translation>
    </message>
    <message>
        <source>If the server needs one</source>
        <translation>服务器要求时填写</translation>
    </message>
    <message>
        <source>Client id</source>
        <translation>客户端 ID</translation>
    </message>
    <message>
        <source>AWS profile</source>
        <translation>AWS Profile</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>From the brokers&apos; names</source>
        <translation>根据 Broker 主机名推断</translation>
    </message>
    <message>
        <source>Encryption</source>
        <translation>加密</translation>
    </message>
    <message>
        <source>Login</source>
        <translation>认证</translation>
    </message>
    <message>
        <source>Audience</source>
        <translation>受众（audience）</translation>
    </message>
    <message>
        <source>Your default credentials, if left empty</source>
        <translation>留空则使用默认凭据</translation>
    </message>
    <message>
        <source>Role to assume</source>
        <translation>要代入的角色</translation>
    </message>
    <message>
        <source>Its ARN, if you need one</source>
        <translation>如有需要，填写其 ARN</translation>
    </message>
    <message>
        <source>The account&apos;s email address; from gcloud, if left empty</source>
        <translation>账号的电子邮件地址；留空则取自 gcloud</translation>
    </message>
</context>
<context>
    <name>groupscope::SettingFields</name>
    <message>
        <source>Browse for %1</source>
        <translation>浏览%1</translation>
    </message>
</context>
<context>
    <name>groupscope::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>The system&apos;s</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Animate changes</source>
        <translation>用动画显示变化</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>减少动效</translation>
    </message>
    <message>
        <source>Do not keep</source>
        <translation>不保留</translation>
    </message>
    <message>
        <source>1 day</source>
        <translation>1 天</translation>
    </message>
    <message>
        <source>3 days</source>
        <translation>3 天</translation>
    </message>
    <message>
        <source>7 days</source>
        <translation>7 天</translation>
    </message>
    <message>
        <source>100 MB</source>
        <translation>100 MB</translation>
    </message>
    <message>
        <source>250 MB</source>
        <translation>250 MB</translation>
    </message>
    <message>
        <source>1 GB</source>
        <translation>1 GB</translation>
    </message>
    <message>
        <source>4 GB</source>
        <translation>4 GB</translation>
    </message>
    <message>
        <source>Clear history</source>
        <translation>清除历史</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>动效</translation>
    </message>
    <message>
        <source>Keep history on disk for</source>
        <translation>磁盘历史保留时长</translation>
    </message>
    <message>
        <source>Older readings are thinned. Rebalances are kept for 90 days.</source>
        <translation>较早的数据会被降采样。再平衡记录保留 90 天。</translation>
    </message>
    <message>
        <source>At most, for each cluster</source>
        <translation>每个集群最多占用</translation>
    </message>
    <message>
        <source>On disk now</source>
        <translation>当前占用</translation>
    </message>
    <message>
        <source>Copy diagnostics</source>
        <translation>复制诊断信息</translation>
    </message>
    <message>
        <source>For a bug report</source>
        <translation>用于反馈问题</translation>
    </message>
    <message>
        <source>Copied. It names your brokers and groups.</source>
        <translation>已复制。其中含有你的 Broker 和消费者组名称。</translation>
    </message>
    <message>
        <source>Delete it for every cluster?</source>
        <translation>删除所有集群的历史？</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Language (after a restart)</source>
        <translation>语言（重启后生效）</translation>
    </message>
    <message>
        <source>History folder of &quot;groupscope watch&quot; (after a restart)</source>
        <translation>“groupscope watch”的历史数据文件夹（重启后生效）</translation>
    </message>
</context>
<context>
    <name>groupscope::Sidebar</name>
    <message>
        <source>Alerts</source>
        <translation>告警</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>概览</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>消费者组</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Brokers</source>
        <translation>Broker</translation>
    </message>
    <message>
        <source>Playground</source>
        <translation>练习场</translation>
    </message>
    <message>
        <source>Wallboard</source>
        <translation>监控大屏</translation>
    </message>
    <message>
        <source>  Jump to…   Ctrl+K</source>
        <translation>  跳转到…   Ctrl+K</translation>
    </message>
    <message>
        <source>Switch between light and dark</source>
        <translation>切换浅色和深色</translation>
    </message>
    <message>
        <source>Show dormant groups</source>
        <translation>显示休眠的消费者组</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>%1 dormant</source>
        <translation>%1 个休眠组</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>Jump to…</source>
        <translation>跳转到…</translation>
    </message>
</context>
<context>
    <name>groupscope::SkipDialog</name>
    <message>
        <source>%1 will never process this one record.</source>
        <translation>%1 将永远不会处理这条消息。</translation>
    </message>
    <message>
        <source>A commit is one offset, so %1 cannot skip %2 alone. It will never get these %3 records, from %4 on. It may have processed some of them before it failed, but it has not committed that.</source>
        <translation>已提交位移只是一个位置，因此 %1 无法只跳过 %2。从 %4 起的这 %3 条消息，它都将永远收不到。它在失败之前可能处理过其中一些，但没有提交。</translation>
    </message>
    <message>
        <source>A saved file has every key, value and header, byte for byte.</source>
        <translation>保存的文件会原样包含每条消息的 Key、Value 和消息头。</translation>
    </message>
    <message>
        <source>Save them first…</source>
        <translation>先保存消息…</translation>
    </message>
    <message>
        <source>Preview the skip…</source>
        <translation>预览跳过结果…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Records that would be skipped</source>
        <translation>将被跳过的消息</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Skip up to offset %1 of %2</source>
        <translation>跳过 %2 中位移 %1 及之前的消息</translation>
    </message>
    <message>
        <source>Save the records</source>
        <translation>保存消息</translation>
    </message>
    <message>
        <source>JSON Lines (*.jsonl)</source>
        <translation>JSON Lines (*.jsonl)</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>已保存为 %1。</translation>
    </message>
    <message>
        <source>Offsets in between that are not listed: %1. If they hold aborted records, a consumer with isolation.level=read_uncommitted loses those too.</source>
        <translation>其间未列出的位移：%1 个。若其中有已中止的消息，isolation.level=read_uncommitted 的消费者也会丢失它们。</translation>
    </message>
</context>
<context>
    <name>groupscope::Source</name>
    <message>
        <source>A recording holds no messages, only offsets.</source>
        <translation>录制文件不含消息，只有位移。</translation>
    </message>
    <message>
        <source>A recording cannot be changed.</source>
        <translation>录制文件不能更改。</translation>
    </message>
    <message>
        <source>Only a real cluster can say which records are in flight.</source>
        <translation>只有连接真实集群才能查看在途消息。</translation>
    </message>
</context>
<context>
    <name>groupscope::TableDialog</name>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>groupscope::TableView</name>
    <message>
        <source>Nothing matches the filter</source>
        <translation>没有符合筛选条件的项</translation>
    </message>
    <message>
        <source>Copy &quot;%1&quot;</source>
        <translation>复制“%1”</translation>
    </message>
    <message>
        <source>Copy selected rows</source>
        <translation>复制所选行</translation>
    </message>
    <message>
        <source>Copy table</source>
        <translation>复制表格</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>保存为 CSV…</translation>
    </message>
    <message>
        <source>Sort by</source>
        <translation>排序方式</translation>
    </message>
</context>
<context>
    <name>groupscope::TimePlot</name>
    <message>
        <source>estimated from the cluster&apos;s log</source>
        <translation>根据集群的位移日志估算</translation>
    </message>
    <message>
        <source>estimated</source>
        <translation>估算</translation>
    </message>
    <message>
        <source>alert</source>
        <translation>告警</translation>
    </message>
    <message>
        <source>nothing is known</source>
        <translation>无数据</translation>
    </message>
    <message>
        <source>Chart. Left and Right pan, plus and minus zoom, End returns to now.</source>
        <translation>图表。左右方向键平移，加号和减号缩放，End 回到现在。</translation>
    </message>
    <message>
        <source>top %1 of %2</source>
        <translation>%2 条中最高的 %1 条</translation>
    </message>
    <message>
        <source>rebalance</source>
        <translation>再平衡</translation>
    </message>
    <message>
        <source>offsets changed from this computer</source>
        <translation>从本机更改了位移</translation>
    </message>
    <message>
        <source>Grey: estimated</source>
        <translation>灰底：估算值</translation>
    </message>
    <message>
        <source>Coloured bands: episodes</source>
        <translation>彩色区间：事件</translation>
    </message>
</context>
<context>
    <name>groupscope::TimelinePage</name>
    <message>
        <source>Group, topic, host or kind</source>
        <translation>消费者组、主题、主机或类型</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>incident</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>Incidents</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>Looking for episodes…</source>
        <translation>正在查找事件…</translation>
    </message>
    <message>
        <source>No incident matches</source>
        <translation>没有匹配的故障</translation>
    </message>
    <message>
        <source>No incident</source>
        <translation>没有故障</translation>
    </message>
    <message>
        <source>None since %1.</source>
        <translation>自 %1 起没有故障。</translation>
    </message>
    <message>
        <source>No incident is known</source>
        <translation>没有已知的故障</translation>
    </message>
    <message>
        <source>the newest %1 of %2</source>
        <translation>共 %2 个，显示最新的 %1 个</translation>
    </message>
    <message>
        <source>Causes are inferred.</source>
        <translation>原因均为推断。</translation>
    </message>
    <message>
        <source>Incident %1, at %2</source>
        <translation>故障 %1，时间 %2</translation>
    </message>
    <message>
        <source>Save a report</source>
        <translation>保存报告</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>网页 (*.html)</translation>
    </message>
    <message>
        <source>Markdown (*.md)</source>
        <translation>Markdown 文件 (*.md)</translation>
    </message>
    <message>
        <source>This incident as a web page…</source>
        <translation>将此故障存为网页…</translation>
    </message>
    <message>
        <source>This incident as Markdown…</source>
        <translation>将此故障存为 Markdown…</translation>
    </message>
    <message>
        <source>A recording of this incident…</source>
        <translation>将此故障存为录制文件…</translation>
    </message>
    <message>
        <source>This range as a web page…</source>
        <translation>将此时段存为网页…</translation>
    </message>
    <message>
        <source>This range as Markdown…</source>
        <translation>将此时段存为 Markdown…</translation>
    </message>
    <message>
        <source>A recording of this range…</source>
        <translation>将此时段存为录制文件…</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>Topics, groups and hosts, from left to right.</source>
        <translation>从左到右：主题、消费者组、主机。</translation>
    </message>
    <message>
        <source>no member there</source>
        <translation>该处没有成员</translation>
    </message>
    <message>
        <source>stalled or lost</source>
        <translation>卡住或失联</translation>
    </message>
    <message>
        <source>urgent</source>
        <translation>紧急</translation>
    </message>
    <message>
        <source>needs attention</source>
        <translation>需要关注</translation>
    </message>
    <message>
        <source>input or commits changed</source>
        <translation>写入或位移有变</translation>
    </message>
    <message>
        <source>rebalance</source>
        <translation>再平衡</translation>
    </message>
    <message>
        <source>nothing happened</source>
        <translation>无事发生</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Numbers: incidents, grey if harmless</source>
        <translation>编号：故障，灰色表示无害</translation>
    </message>
    <message>
        <source>%1 (boxes that do not fit: %2)</source>
        <translation>%1（另有 %2 项放不下）</translation>
    </message>
</context>
<context>
    <name>groupscope::TopKeyModel</name>
    <message>
        <source>Key</source>
        <translation>Key</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>消息数</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>no key</source>
        <translation>无 Key</translation>
    </message>
    <message>
        <source>Top keys of %1</source>
        <translation>%1 的高频 Key</translation>
    </message>
    <message>
        <source>Sample again</source>
        <translation>重新采样</translation>
    </message>
    <message>
        <source>No keys were read</source>
        <translation>未读到任何 Key</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
</context>
<context>
    <name>groupscope::TopicGroupModel</name>
    <message>
        <source>Group</source>
        <translation>消费者组</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状况</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>成员</translation>
    </message>
    <message>
        <source>Position on the log</source>
        <translation>消费位置</translation>
    </message>
    <message>
        <source>Lag</source>
        <translation>积压</translation>
    </message>
</context>
<context>
    <name>groupscope::TopicModel</name>
    <message>
        <source>Topic</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>健康状况</translation>
    </message>
    <message>
        <source>Partitions</source>
        <translation>分区</translation>
    </message>
    <message>
        <source>Replicas</source>
        <translation>副本</translation>
    </message>
    <message>
        <source>Retained</source>
        <translation>保留量</translation>
    </message>
    <message>
        <source>Written</source>
        <translation>写入</translation>
    </message>
    <message>
        <source>Skew</source>
        <translation>倾斜度</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>消费者组</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>至少 %1</translation>
    </message>
    <message>
        <source>%1 offline</source>
        <translation>%1 个分区离线</translation>
    </message>
    <message>
        <source>%1 unreadable</source>
        <translation>%1 个分区无法读取</translation>
    </message>
    <message>
        <source>%1 under-replicated</source>
        <translation>%1 个分区副本不足</translation>
    </message>
    <message>
        <source>In sync</source>
        <translation>已同步</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>≥ %1</source>
        <translation>≥ %1</translation>
    </message>
    <message>
        <source>The rate of some partitions is not known.</source>
        <translation>部分分区的速率未知。</translation>
    </message>
    <message>
        <source>The busiest partition&apos;s write rate over the mean. 1.0× is even.</source>
        <translation>最忙分区的写入速率与平均值之比。1.0× 表示均匀。</translation>
    </message>
    <message>
        <source>idle</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>Offsets between log start and log end</source>
        <translation>日志起点与末端之间的位移数</translation>
    </message>
    <message>
        <source>%1 (partial)</source>
        <translation>%1（部分）</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>至多 %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
</context>
<context>
    <name>groupscope::TopicPage</name>
    <message>
        <source>Written</source>
        <translation>写入</translation>
    </message>
    <message>
        <source>Skew</source>
        <translation>倾斜度</translation>
    </message>
    <message>
        <source>Retained</source>
        <translation>保留量</translation>
    </message>
    <message>
        <source>Partitions</source>
        <translation>分区</translation>
    </message>
    <message>
        <source>Groups that read the topic</source>
        <translation>消费该主题的消费者组</translation>
    </message>
    <message>
        <source>Partitions of the topic</source>
        <translation>该主题的分区</translation>
    </message>
    <message>
        <source>Groups on this log</source>
        <translation>此日志上的消费者组</translation>
    </message>
    <message>
        <source>Select one to see the groups on it alone.</source>
        <translation>选中一个分区，可只看各消费者组在该分区上的位置。</translation>
    </message>
    <message>
        <source>Reading the topic…</source>
        <translation>正在读取主题…</translation>
    </message>
    <message>
        <source>Nothing is known of the topic at this time</source>
        <translation>没有该主题在此时刻的数据</translation>
    </message>
    <message>
        <source>No such topic</source>
        <translation>主题不存在</translation>
    </message>
    <message>
        <source>This cluster has no topic named &quot;%1&quot;.</source>
        <translation>此集群没有名为“%1”的主题。</translation>
    </message>
    <message>
        <source>Go to the overview</source>
        <translation>前往概览</translation>
    </message>
    <message>
        <source>Not authorised</source>
        <translation>无权限</translation>
    </message>
    <message>
        <source>Your login needs the Describe right on this topic.</source>
        <translation>你的账号需要此主题的 Describe 权限。</translation>
    </message>
    <message>
        <source>The partitions cannot be read</source>
        <translation>无法读取分区</translation>
    </message>
    <message>
        <source>offsets, over the last minute</source>
        <translation>位移数，按最近一分钟计</translation>
    </message>
    <message>
        <source>busiest: partition %1</source>
        <translation>最忙：分区 %1</translation>
    </message>
    <message>
        <source>offsets from start to end</source>
        <translation>从起点到末端的位移数</translation>
    </message>
    <message>
        <source>replication factor %1</source>
        <translation>副本因子 %1</translation>
    </message>
    <message>
        <source>No group has a commit or an assignment here</source>
        <translation>没有消费者组在此提交过位移或分到分区</translation>
    </message>
    <message>
        <source>No group is known to have a commit or an assignment here</source>
        <translation>未发现在此提交过位移或分到分区的消费者组</translation>
    </message>
    <message>
        <source>The last %1 offsets of partition %2</source>
        <translation>分区 %2 最近的 %1 个位移</translation>
    </message>
    <message>
        <source>The last %1 offsets of all partitions together</source>
        <translation>所有分区合计最近的 %1 个位移</translation>
    </message>
    <message>
        <source>The topic&apos;s settings cannot be read: %1</source>
        <translation>无法读取主题的配置：%1</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>compacted</source>
        <translation>日志压实</translation>
    </message>
    <message>
        <source>internal</source>
        <translation>内部</translation>
    </message>
    <message>
        <source>id %1</source>
        <translation>ID %1</translation>
    </message>
    <message>
        <source>offsets, in %1</source>
        <translation>个位移，共 %1</translation>
    </message>
    <message>
        <source>A Streams application has made this topic for itself.</source>
        <translation>这是某个 Streams 应用为自己创建的主题。</translation>
    </message>
    <message>
        <source>Messages…</source>
        <translation>消息…</translation>
    </message>
    <message>
        <source>Show its messages</source>
        <translation>查看消息</translation>
    </message>
    <message>
        <source>Sample its top keys</source>
        <translation>采样高频 Key</translation>
    </message>
</context>
<context>
    <name>groupscope::TopicPartitionModel</name>
    <message>
        <source>Topic</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>分区</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>健康状况</translation>
    </message>
    <message>
        <source>under-replicated</source>
        <translation>副本不足</translation>
    </message>
    <message>
        <source>in sync</source>
        <translation>已同步</translation>
    </message>
    <message>
        <source>Leader</source>
        <translation>Leader</translation>
    </message>
    <message>
        <source>Replicas</source>
        <translation>副本</translation>
    </message>
    <message>
        <source>In sync</source>
        <translation>ISR</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>End</source>
        <translation>末端</translation>
    </message>
    <message>
        <source>Written</source>
        <translation>写入</translation>
    </message>
    <message>
        <source>Last stable</source>
        <translation>最后稳定位移</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Open transaction</source>
        <translation>未结束的事务</translation>
    </message>
    <message>
        <source>owner not read yet</source>
        <translation>尚未读取所属生产者</translation>
    </message>
</context>
<context>
    <name>groupscope::TopicsPage</name>
    <message>
        <source>Topics</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Show internal topics</source>
        <translation>显示内部主题</translation>
    </message>
    <message>
        <source>Filter topics</source>
        <translation>筛选主题</translation>
    </message>
    <message>
        <source>Nothing is known of the topics at this time</source>
        <translation>没有此时刻的主题数据</translation>
    </message>
    <message>
        <source>No topics</source>
        <translation>没有主题</translation>
    </message>
    <message>
        <source>If you expect some, your login may lack the right to describe them.</source>
        <translation>如果与预期不符，可能是你的账号缺少 Describe 权限。</translation>
    </message>
</context>
<context>
    <name>groupscope::TopologyView</name>
    <message>
        <source>The topology, with the lag on the way into each subtopology</source>
        <translation>拓扑，以及各子拓扑输入端的积压</translation>
    </message>
    <message>
        <source>%1 to %2 %3</source>
        <translation>%1 到 %2 %3</translation>
    </message>
</context>
<context>
    <name>groupscope::WallboardPage</name>
    <message>
        <source>Full screen</source>
        <translation>全屏</translation>
    </message>
    <message>
        <source>1 h</source>
        <translation>1 小时</translation>
    </message>
    <message>
        <source>6 h</source>
        <translation>6 小时</translation>
    </message>
    <message>
        <source>24 h</source>
        <translation>24 小时</translation>
    </message>
    <message>
        <source>7 d</source>
        <translation>7 天</translation>
    </message>
    <message>
        <source>Pins…</source>
        <translation>固定项…</translation>
    </message>
    <message>
        <source>Groupscope wallboard</source>
        <translation>Groupscope 监控大屏</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Alerts (%1)…</source>
        <translation>告警（%1）…</translation>
    </message>
    <message>
        <source>Alerts…</source>
        <translation>告警…</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>知道了</translation>
    </message>
    <message>
        <source>Wallboard</source>
        <translation>监控大屏</translation>
    </message>
    <message>
        <source>No group is pinned, so only the rules that have a pattern will alert.</source>
        <translation>没有固定任何消费者组，因此只有填写了名称或通配符的规则会告警。</translation>
    </message>
    <message>
        <source>No group is pinned, so nothing will alert.</source>
        <translation>没有固定任何消费者组，因此不会有任何告警。</translation>
    </message>
    <message>
        <source>Watch all groups</source>
        <translation>监控所有消费者组</translation>
    </message>
</context>
<context>
    <name>groupscope::WallboardView</name>
    <message>
        <source>Wallboard. The arrow keys step through its groups, and Enter opens one.</source>
        <translation>监控大屏。用方向键切换消费者组，按 Enter 打开。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>No group is active. Pin groups of any cluster to watch them here.</source>
        <translation>没有活跃的消费者组。固定任意集群的消费者组，即可在此监控。</translation>
    </message>
    <message>
        <source>No active group has been read so far.</source>
        <translation>目前尚未读到活跃的消费者组。</translation>
    </message>
    <message>
        <source>snoozed</source>
        <translation>已静默</translation>
    </message>
    <message>
        <source>not watched</source>
        <translation>未监控</translation>
    </message>
    <message>
        <source>idle or checking</source>
        <translation>空闲或检查中</translation>
    </message>
    <message>
        <source>urgent</source>
        <translation>紧急</translation>
    </message>
    <message>
        <source>needs attention</source>
        <translation>需要关注</translation>
    </message>
    <message>
        <source>in transition</source>
        <translation>过渡中</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>Snooze for an hour</source>
        <translation>静默一小时</translation>
    </message>
    <message>
        <source>Snooze for 12 hours</source>
        <translation>静默 12 小时</translation>
    </message>
    <message>
        <source>End the snooze</source>
        <translation>取消静默</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>取消固定</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>wallboard</source>
        <translation>监控大屏</translation>
    </message>
    <message>
        <source>The worst verdict around %1: %2</source>
        <translation>%1 前后最差的诊断结论：%2</translation>
    </message>
    <message>
        <source>Lag over the last 15 minutes. A diamond is a rebalance.</source>
        <translation>最近 15 分钟的积压。菱形表示再平衡。</translation>
    </message>
    <message>
        <source>The tile is hatched because nothing current is known.</source>
        <translation>卡片带斜线，表示没有最新数据。</translation>
    </message>
    <message>
        <source>time lag</source>
        <translation>时间延迟</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>still being judged</source>
        <translation>正在诊断</translation>
    </message>
    <message>
        <source>Verdicts of the worst %1 of %2 groups.</source>
        <translation>%2 个消费者组中最差的 %1 个的诊断结论。</translation>
    </message>
    <message>
        <source>Verdicts over time.</source>
        <translation>各时段的诊断结论。</translation>
    </message>
    <message>
        <source>%1 Tiles left out: %2.</source>
        <translation>%1另有 %2 个卡片未显示。</translation>
    </message>
</context>
<context>
    <name>groupscope::Webhook</name>
    <message>
        <source>The webhook answered with an error: %1.</source>
        <translation>Webhook 返回了错误：%1。</translation>
    </message>
    <message>
        <source>The webhook redirects (HTTP %1), which is not followed.</source>
        <translation>Webhook 返回了重定向（HTTP %1），Groupscope 不会跟随。</translation>
    </message>
    <message>
        <source>The webhook answered HTTP %1.</source>
        <translation>Webhook 返回了 HTTP %1。</translation>
    </message>
    <message>
        <source>The webhook&apos;s host name is not known.</source>
        <translation>无法解析 Webhook 的主机名。</translation>
    </message>
    <message>
        <source>The webhook&apos;s host refused the connection.</source>
        <translation>Webhook 的主机拒绝了连接。</translation>
    </message>
    <message>
        <source>The TLS handshake with the webhook failed. Its certificate may not be trusted.</source>
        <translation>与 Webhook 的 TLS 握手失败。它的证书可能不受信任。</translation>
    </message>
    <message>
        <source>The webhook did not answer within %L1 s.</source>
        <translation>Webhook 在 %L1 秒内没有响应。</translation>
    </message>
    <message>
        <source>The connection to the webhook failed (%1).</source>
        <translation>连接 Webhook 失败（%1）。</translation>
    </message>
    <message>
        <source>It said: %1.</source>
        <translation>返回内容：%1。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>groupscope::WebhookForm</name>
    <message>
        <source>Webhook</source>
        <translation>Webhook</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Such as the channel&apos;s</source>
        <translation>例如频道的名称</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>It is set. Paste another to replace it.</source>
        <translation>已设置。粘贴新地址即可替换。</translation>
    </message>
    <message>
        <source>https://…</source>
        <translation>https://…</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>任意</translation>
    </message>
    <message>
        <source>Warning or critical</source>
        <translation>警告或严重</translation>
    </message>
    <message>
        <source>Critical</source>
        <translation>严重</translation>
    </message>
    <message>
        <source>As the address says</source>
        <translation>根据地址判断</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>服务</translation>
    </message>
    <message>
        <source>Signing secret</source>
        <translation>签名密钥</translation>
    </message>
    <message>
        <source>Headers</source>
        <translation>请求头</translation>
    </message>
    <message>
        <source>Any of your own, one on each line, as Name: value</source>
        <translation>自定义请求头，每行一个，格式为 Name: value</translation>
    </message>
    <message>
        <source>The address, the secret and the headers are kept together in the system&apos;s keychain, and never shown again. To change one, enter all of them.</source>
        <translation>地址、密钥和请求头一起保存在系统密钥环中，不会再次显示。要修改其中一项，请全部重新输入。</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>消费者组</translation>
    </message>
    <message>
        <source>All, unless you give patterns such as billing-*, orders</source>
        <translation>默认为全部；也可填写名称或通配符，如 billing-*, orders</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>严重程度</translation>
    </message>
    <message>
        <source>Signing secret, for Feishu and DingTalk</source>
        <translation>签名密钥（飞书、钉钉）</translation>
    </message>
</context>
<context>
    <name>groupscope::WhatIfDialog</name>
    <message>
        <source>What if</source>
        <translation>假设分析</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>What if: %1</source>
        <translation>假设分析：%1</translation>
    </message>
    <message>
        <source>what-if</source>
        <translation>假设分析</translation>
    </message>
    <message>
        <source>Members as they would be</source>
        <translation>调整后的成员</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>成员</translation>
    </message>
    <message>
        <source>Partitions</source>
        <translation>分区</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>主题：%1</translation>
    </message>
    <message>
        <source>The group&apos;s own assignor, %1, cannot be computed.</source>
        <translation>无法推演该组当前使用的分区分配策略 %1。</translation>
    </message>
    <message>
        <source>Load is what is written to a member&apos;s partitions, measured over about a minute.</source>
        <translation>负载是写入成员所持分区的速率，按约一分钟测得。</translation>
    </message>
    <message>
        <source>Catch up within 5 minutes</source>
        <translation>在 5 分钟内追平</translation>
    </message>
    <message>
        <source>Catch up within 15 minutes</source>
        <translation>在 15 分钟内追平</translation>
    </message>
    <message>
        <source>Catch up within an hour</source>
        <translation>在一小时内追平</translation>
    </message>
    <message>
        <source>Catch up within 6 hours</source>
        <translation>在 6 小时内追平</translation>
    </message>
    <message>
        <source>Catch up within a day</source>
        <translation>在一天内追平</translation>
    </message>
    <message>
        <source>Sample the hottest keys</source>
        <translation>采样热点 Key</translation>
    </message>
    <message>
        <source>Nothing here changes the cluster.</source>
        <translation>这里的操作不会更改集群。</translation>
    </message>
    <message>
        <source>No partition is being written to.</source>
        <translation>所有分区都没有写入。</translation>
    </message>
    <message>
        <source>No members</source>
        <translation>没有成员</translation>
    </message>
</context>
<context>
    <name>groupscope::WhatIfModel</name>
    <message>
        <source>Member</source>
        <translation>成员</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>new</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>Then</source>
        <translation>调整后</translation>
    </message>
    <message>
        <source>idle</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>负载</translation>
    </message>
</context>
<context>
    <name>groupscope::WorkspaceView</name>
    <message>
        <source>Back (Alt+Left)</source>
        <translation>后退 (Alt+Left)</translation>
    </message>
    <message>
        <source>Forward (Alt+Right)</source>
        <translation>前进 (Alt+Right)</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>模拟</translation>
    </message>
    <message>
        <source>This cluster is a demo. Nothing in it is real.</source>
        <translation>这是演示集群，所有数据均为模拟。</translation>
    </message>
    <message>
        <source>Connect…</source>
        <translation>连接…</translation>
    </message>
    <message>
        <source>Past: %1</source>
        <translation>历史：%1</translation>
    </message>
    <message>
        <source>Log in to connect</source>
        <translation>登录后才能连接</translation>
    </message>
    <message>
        <source>Log in…</source>
        <translation>登录…</translation>
    </message>
    <message>
        <source>Cannot connect</source>
        <translation>无法连接</translation>
    </message>
    <message>
        <source>Reach it at %1</source>
        <translation>改用 %1 访问</translation>
    </message>
    <message>
        <source>Edit the connection…</source>
        <translation>编辑连接…</translation>
    </message>
    <message>
        <source>Cannot open the recording</source>
        <translation>无法打开录制文件</translation>
    </message>
    <message>
        <source>Open another…</source>
        <translation>打开另一个…</translation>
    </message>
    <message>
        <source>Reading the recording…</source>
        <translation>正在读取录制文件…</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>正在连接…</translation>
    </message>
    <message>
        <source>%1 The figures below are the last that were read.</source>
        <translation>%1以下是最后一次读到的数据。</translation>
    </message>
    <message>
        <source>History is not being kept. %1</source>
        <translation>当前未保存历史。%1</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>设置…</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>知道了</translation>
    </message>
    <message>
        <source>This address now reaches another cluster: %1, where it was %2. Their histories are kept apart, and the connection is read-only.</source>
        <translation>此地址现在连到了另一个集群：原来是 %2，现在是 %1。两者的历史分开保存，连接为只读。</translation>
    </message>
    <message>
        <source>The stored history is being converted to a new format: %1%. The past appears when that is done.</source>
        <translation>正在把已保存的历史转换为新格式：%1%。完成后即可查看历史。</translation>
    </message>
    <message>
        <source>Some of the past cannot be loaded. %1</source>
        <translation>部分历史无法加载。%1</translation>
    </message>
    <message>
        <source>It has an older format, so a copy is being converted: %1%.</source>
        <translation>文件格式较旧，正在转换其副本：%1%。</translation>
    </message>
    <message>
        <source>Go to the filter</source>
        <translation>转到筛选框</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>前进</translation>
    </message>
</context>
</TS>
