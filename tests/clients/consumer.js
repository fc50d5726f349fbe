// A KafkaJS consumer for TestClients: node consumer.js ADDRESS GROUP TOPIC MODE CLIENT_ID.
// At a record whose value is "poison" it says where that is, and then acts by MODE: healthy, stuck or crashing.
const { Kafka, logLevel } = require("kafkajs");
const { writeSync } = require("node:fs");
const { setTimeout: sleep } = require("node:timers/promises");

const [address, groupId, topic, mode, clientId] = process.argv.slice(2);

async function handle({ partition, message, heartbeat }) {
    if (String(message.value) !== "poison")
        return;
    writeSync(1, `${partition} ${message.offset}\n`);
    if (mode === "crashing")
        process.exit(1);
    // KafkaJS has no thread for heartbeats, so a handler that retries for ever must send them.
    while (mode === "stuck") {
        await sleep(500);
        await heartbeat();
    }
}

async function main() {
    const kafka = new Kafka({ brokers: [address], clientId, logLevel: logLevel.NOTHING });
    const consumer = kafka.consumer({ groupId, sessionTimeout: 10_000, maxWaitTimeInMs: 1000 });
    await consumer.connect();
    await consumer.subscribe({ topics: [topic], fromBeginning: true });
    await consumer.run({ eachMessage: handle });
}

main();
