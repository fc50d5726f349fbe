import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;

class Waiting {
    interface Task {
        void run() throws Exception;
    }

    /** A failed Kafka call counts as "not yet": brokers learn of a change one after another. */
    static void until(String what, Callable<Boolean> condition) throws Exception {
        long deadline = System.nanoTime() + 90_000_000_000L;
        String lastFailure = "";
        while (System.nanoTime() < deadline) {
            try {
                if (condition.call())
                    return;
            } catch (ExecutionException failure) {
                lastFailure = ": " + failure.getCause();
            }
            Thread.sleep(50);
        }
        throw new TimeoutException("gave up waiting for " + what + lastFailure);
    }

    /** Runs a task that ends by failing, when its socket or client is closed. */
    static Thread inBackground(Task task) {
        Thread thread = new Thread(() -> {
            try {
                task.run();
            } catch (java.io.IOException | InterruptedException closed) {
                return;
            } catch (Exception failure) {
                System.err.println("kafka: " + failure);
            }
        });
        thread.setDaemon(true);
        thread.start();
        return thread;
    }
}
