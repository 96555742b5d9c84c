import advice from "./advice.py" with { type: "text" };
import loading from "./loading.py" with { type: "text" };
import parsing from "./parsing.py" with { type: "text" };
import solution from "./solution.py" with { type: "text" };

/** Each imports only those before it. */
export const LOADING_MODULES = { advice, parsing, solution, loading };
