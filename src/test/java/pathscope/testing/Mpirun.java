package pathscope.testing;

import java.util.List;

/** How tests and benchmarks start MPI jobs: on this machine only. */
public final class Mpirun {
    private Mpirun() {}

    public static List<String> withRanks(int ranks) {
        String asRoot = System.getProperty("user.name").equals("root") ? " --allow-run-as-root" : "";
        return List.of(("mpirun -np " + ranks
                        + " --oversubscribe --mca pml ob1 --mca btl self,vader --mca oob_tcp_if_include lo" + asRoot)
                .split(" "));
    }
}
