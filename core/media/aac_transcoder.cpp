#include "media/aac_transcoder.hpp"

#include <algorithm>

namespace lens {

AacTranscoder::AacTranscoder(const AVStream& source) : decoder_(ffmpeg::open_decoder(source)) {
  const AVCodec* aac = avcodec_find_encoder(AV_CODEC_ID_AAC);
  encoder_.reset(avcodec_alloc_context3(aac));
  const int surround_or_fewer = decoder_->ch_layout.nb_channels == 6 ? 6 : 2;
  const int channels = std::clamp(decoder_->ch_layout.nb_channels, 1, surround_or_fewer);
  av_channel_layout_default(&encoder_->ch_layout, channels);
  encoder_->sample_rate = decoder_->sample_rate == 44'100 ? 44'100 : 48'000;
  encoder_->sample_fmt = AV_SAMPLE_FMT_FLTP;
  encoder_->bit_rate = 80'000L * channels;
  encoder_->time_base = {1, encoder_->sample_rate};
  encoder_->flags |= AV_CODEC_FLAG_GLOBAL_HEADER;
  ffmpeg::check(avcodec_open2(encoder_.get(), aac, nullptr), "cannot encode the sound");
  samples_.reset(av_audio_fifo_alloc(encoder_->sample_fmt, channels, encoder_->frame_size));
}

ffmpeg::RawFrame AacTranscoder::empty_frame() const {
  ffmpeg::RawFrame frame(av_frame_alloc());
  frame->format = encoder_->sample_fmt;
  frame->sample_rate = encoder_->sample_rate;
  av_channel_layout_copy(&frame->ch_layout, &encoder_->ch_layout);
  return frame;
}

void AacTranscoder::queue(AVFrame& decoded) {
  if (decoded.ch_layout.order == AV_CHANNEL_ORDER_UNSPEC)
    av_channel_layout_default(&decoded.ch_layout, decoded.ch_layout.nb_channels);
  const ffmpeg::RawFrame converted = empty_frame();
  if (swr_convert_frame(resampler_.get(), converted.get(), &decoded) < 0) {
    swr_close(resampler_.get());  // the format has changed; the next frame sets it up again
    return;
  }
  // Samples follow one another, except across a gap, after which they would come too early.
  if (decoded.best_effort_timestamp != AV_NOPTS_VALUE) {
    const std::int64_t stamp =
        av_rescale_q(decoded.best_effort_timestamp, decoder_->pkt_timebase, encoder_->time_base) -
        av_audio_fifo_size(samples_.get());
    if (next_stamp_ == AV_NOPTS_VALUE || stamp > next_stamp_ + encoder_->sample_rate / 10)
      next_stamp_ = stamp;
  }
  if (next_stamp_ == AV_NOPTS_VALUE) next_stamp_ = 0;
  av_audio_fifo_write(samples_.get(), reinterpret_cast<void**>(converted->data), converted->nb_samples);
}

void AacTranscoder::convert(const AVPacket* packet, const PacketSink& sink) {
  const ffmpeg::RawFrame decoded(av_frame_alloc());
  avcodec_send_packet(decoder_.get(), packet);
  while (avcodec_receive_frame(decoder_.get(), decoded.get()) >= 0) queue(*decoded);
  encode_queued(packet != nullptr ? encoder_->frame_size : 1, sink);
  if (packet == nullptr) encode(nullptr, sink);
}

void AacTranscoder::add_silence_until(double seconds, const PacketSink& sink) {
  constexpr double kLongestSeconds = 10;  // a damaged stamp could ask for years
  if (next_stamp_ == AV_NOPTS_VALUE) next_stamp_ = 0;
  const double missing =
      seconds * encoder_->sample_rate - static_cast<double>(next_stamp_ + av_audio_fifo_size(samples_.get()));
  if (missing < 1) return;
  const ffmpeg::RawFrame silence = empty_frame();
  silence->nb_samples = static_cast<int>(std::min(missing, kLongestSeconds * encoder_->sample_rate));
  ffmpeg::check(av_frame_get_buffer(silence.get(), 0), "cannot encode the sound");
  av_samples_set_silence(silence->data, 0, silence->nb_samples, encoder_->ch_layout.nb_channels,
                         encoder_->sample_fmt);
  av_audio_fifo_write(samples_.get(), reinterpret_cast<void**>(silence->data), silence->nb_samples);
  encode_queued(encoder_->frame_size, sink);
}

void AacTranscoder::encode_queued(int fewest_samples, const PacketSink& sink) {
  while (av_audio_fifo_size(samples_.get()) >= fewest_samples) {
    const ffmpeg::RawFrame frame = empty_frame();
    frame->nb_samples = std::min(encoder_->frame_size, av_audio_fifo_size(samples_.get()));
    ffmpeg::check(av_frame_get_buffer(frame.get(), 0), "cannot encode the sound");
    av_audio_fifo_read(samples_.get(), reinterpret_cast<void**>(frame->data), frame->nb_samples);
    frame->pts = next_stamp_;
    next_stamp_ += frame->nb_samples;
    encode(frame.get(), sink);
  }
}

void AacTranscoder::encode(const AVFrame* frame, const PacketSink& sink) {
  ffmpeg::check(avcodec_send_frame(encoder_.get(), frame), "cannot encode the sound");
  const ffmpeg::Packet packet(av_packet_alloc());
  while (avcodec_receive_packet(encoder_.get(), packet.get()) >= 0) {
    packet->time_base = encoder_->time_base;
    sink(*packet);
  }
}

}  // namespace lens
