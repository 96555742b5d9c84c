// problem.html: brings each part of the page to life.
import "../animation/index.ts";
import { startCopyButtons } from "./lesson/copy.ts";
import { Listings } from "./lesson/listings.ts";
import { startNavigation } from "./lesson/navigation.ts";
import { startPredictions } from "./lesson/predictions.ts";
import { prepareForPrint } from "./lesson/print.ts";
import { startStage } from "./lesson/stage.ts";
import { startTasks } from "./lesson/tasks.ts";
import { loadFiguresWhenNear } from "./load-figures.ts";
import { workbench } from "./page-workbench.ts";

const listings = new Listings(workbench);
loadFiguresWhenNear(listings);
startStage(listings);
startPredictions();
startTasks(workbench);
startCopyButtons();
prepareForPrint();
startNavigation(workbench);
