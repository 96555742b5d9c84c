/**
 * Calls back once the current task has ended, and before whatever its code goes on to wait for.
 * No one mechanism does that: a frame can overtake a timer, and a hidden tab delays both.
 */
export function afterTask(callback: () => void) {
  const channel = globalThis.MessageChannel && new MessageChannel();
  const finish = () => {
    clearTimeout(timer);
    if (frame) cancelAnimationFrame(frame);
    if (channel) channel.port1.onmessage = null;
    channel?.port1.close();
    callback();
  };
  const timer = setTimeout(finish);
  const frame = globalThis.requestAnimationFrame?.(finish);
  if (channel) channel.port1.onmessage = finish;
  channel?.port2.postMessage(null);
}
