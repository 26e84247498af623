package pathscope.testing;

import java.util.List;

/** How tests and benchmarks start MPI jobs: on this machine only. */
public final class Mpirun {
    private Mpirun() {}

    public static List<String> withRanks(int ranks) {
        return withRanks(ranks, "ob1");
    }

    /** Naming {@code ucx} among the layers loads it, as a cluster's Open MPI does. */
    public static List<String> withRanks(int ranks, String messageLayers) {
        String asRoot = System.getProperty("user.name").equals("root") ? " --allow-run-as-root" : "";
        return List.of(("mpirun -np " + ranks + " --oversubscribe --mca pml " + messageLayers
                        + " --mca btl self,vader --mca oob_tcp_if_include lo" + asRoot)
                .split(" "));
    }
}
