// problem.html: brings each part of the page to life.
import "../animation/index.js";
import { startCopyButtons } from "./lesson/copy.js";
import { Listings } from "./lesson/listings.js";
import { loadFiguresWhenNear } from "./lesson/load-figures.js";
import { startNavigation } from "./lesson/navigation.js";
import { startPredictions } from "./lesson/predictions.js";
import { prepareForPrint } from "./lesson/print.js";
import { startStage } from "./lesson/stage.js";
import { workbench } from "./page-workbench.js";

const listings = new Listings(workbench);
loadFiguresWhenNear(listings);
startStage(listings);
startPredictions();
startCopyButtons();
prepareForPrint();
startNavigation(workbench);
