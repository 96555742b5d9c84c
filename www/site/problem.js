// problem.html: brings each part of the page to life.
import "../element/index.js";
import { startCalls } from "./lesson/calls.js";
import { startCopyButtons } from "./lesson/copy.js";
import { startFraction } from "./lesson/fraction.js";
import { startListings } from "./lesson/listings.js";
import { startPredictions } from "./lesson/predictions.js";
import { startRecordedRuns } from "./lesson/recorded.js";
import { startNavigation } from "./navigation.js";
import { workbench } from "./workbench.js";

startPredictions();
startRecordedRuns();
startCalls();
startListings(workbench);
startFraction();
startCopyButtons();
startNavigation(workbench);
